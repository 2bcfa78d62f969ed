import { NONE, type Threads, threadsOf } from '../text/threads.js';
import { type ChatEvent, type EventKind, identityOf } from './chat-log.js';

/** One id, or in a log without ids one nickname, with a count of each kind of event. */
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

// KakaoTalk writes these for anyone whose name it no longer has.
const PLACEHOLDER = /^(?:\((?:알\s?수\s?없음|unknown)\))?$/i;

export function isArrival(kind: EventKind): boolean {
  return kind === 'enter' || kind === 'invite';
}

export function isDeparture(kind: EventKind): boolean {
  return kind === 'leave' || kind === 'kick';
}

export function isPlaceholder(nickname: string): boolean {
  return (nickname === '' || nickname.startsWith('(')) && PLACEHOLDER.test(nickname);
}

// Findings, selection and the census all ask, and a log's events never change.
const known = new WeakMap<ChatEvent[], Threads>();

/** Whose each event is. A person is known by the index of their first event. */
export function ownersOf(events: ChatEvent[]): Threads {
  if (!known.has(events)) known.set(events, threadsOf(events.map(keyOf)));
  return known.get(events)!;
}

function keyOf({ id, nickname }: ChatEvent): string | undefined {
  return id ?? (isPlaceholder(nickname) ? undefined : identityOf(nickname));
}

/** Everyone who can be told apart, in order of first appearance, each made when asked for. */
export function* peopleOf(events: ChatEvent[]): Generator<Person> {
  const { first, next } = ownersOf(events);
  for (let start = 0; start < events.length; start++) {
    if (first[start] !== start) continue;
    const person = newcomer(events[start]);
    for (let index = start; index !== NONE; index = next[index]) follow(person, events[index]);
    yield person;
  }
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
    if (kind !== 'rename') person.rename += 1;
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
