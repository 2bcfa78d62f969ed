import { type ChatEvent, type ChatLog, type EventKind, identityOf } from './chat-log.js';

/** One id of the puzzle's format, or one nickname of an export, with a count of each kind of event. */
export interface Person extends Record<EventKind, number> {
  id?: string;
  /** The last one. */
  nickname: string;
  /** Each name that was given up, in order. */
  formerNames?: string[];
  /** By their last notice. */
  isInside: boolean;
  wasJustKicked: boolean;
  returnsAfterKick: number;
  /** The latest time that they came back under another name. */
  cameBack?: { previous: string; nickname: string };
  firstTime?: string;
  lastTime?: string;
}

export interface Census {
  /** Everyone who can be told apart, in order of first appearance. */
  people: Person[];
  /** How many more were inside than at the start: before the first event, and after each. */
  headCounts: Int32Array;
}

// KakaoTalk writes these for anyone whose name it no longer has.
const PLACEHOLDER = /^(?:\((?:알\s?수\s?없음|unknown)\))?$/i;

export function isAnonymous({ id, nickname }: ChatEvent): boolean {
  return id === undefined && PLACEHOLDER.test(nickname);
}

function isArrival(kind: EventKind): boolean {
  return kind === 'enter' || kind === 'invite';
}

export function censusOf({ events }: ChatLog): Census {
  const people = new Map<string, Person>();
  const headCounts = new Int32Array(events.length + 1);
  events.forEach((event, index) => {
    let change = isArrival(event.kind) ? 1 : -1;
    if (!isAnonymous(event)) {
      const key = event.id ?? identityOf(event.nickname);
      let person = people.get(key);
      if (!person) people.set(key, (person = newcomer(event)));
      const wasInside = person.isInside;
      follow(person, event);
      // Without ids, a nickname that joins twice may be two people.
      if (event.id !== undefined && person.isInside === wasInside) change = 0;
    }
    headCounts[index + 1] = headCounts[index] + change;
  });
  return { people: [...people.values()], headCounts };
}

function newcomer({ id, nickname, time }: ChatEvent): Person {
  return {
    id,
    nickname,
    enter: 0,
    invite: 0,
    leave: 0,
    kick: 0,
    rename: 0,
    isInside: false,
    wasJustKicked: false,
    returnsAfterKick: 0,
    firstTime: time,
    lastTime: time,
  };
}

function follow(person: Person, { kind, nickname, previous, time }: ChatEvent): void {
  if (previous !== undefined) {
    (person.formerNames ??= []).push(previous);
    if (kind === 'enter' && !person.isInside) person.cameBack = { previous, nickname };
  }
  person.nickname = nickname;
  person[kind] += 1;
  person.lastTime = time;
  if (kind === 'rename') return;
  person.isInside = isArrival(kind);
  if (person.isInside && person.wasJustKicked) person.returnsAfterKick += 1;
  person.wasJustKicked = kind === 'kick';
}
