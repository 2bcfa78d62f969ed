import { randomInt } from 'node:crypto';
import { type ChatEvent, type ChatLog, type EventKind, identityOf } from './chat-log.js';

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

/** Whose each event is. Numbers, since a million people would not fit in memory as objects. */
export interface Threads {
  /** For each event, the index of its person's first event, or `NONE` if it is nobody's. */
  first: Int32Array;
  /** For each event, the index of its person's next event, or `NONE`. */
  next: Int32Array;
}

export const NONE = -1;

// KakaoTalk writes these for anyone whose name it no longer has.
const PLACEHOLDER = /^(?:\((?:알\s?수\s?없음|unknown)\))?$/i;

export function isArrival(kind: EventKind): boolean {
  return kind === 'enter' || kind === 'invite';
}

export function threadsOf({ events }: ChatLog): Threads {
  const first = firstOccurrences(events.map(keyOf));
  const next = new Int32Array(events.length).fill(NONE);
  // Backwards, each event is put right after its person's first.
  for (let index = events.length - 1; index >= 0; index--) {
    const person = first[index];
    if (person === NONE || person === index) continue;
    next[index] = next[person];
    next[person] = index;
  }
  return { first, next };
}

function keyOf({ id, nickname }: ChatEvent): string | undefined {
  return id ?? (PLACEHOLDER.test(nickname) ? undefined : identityOf(nickname));
}

/** Where each key first stands. With a million keys, a `Map` takes over twice as long. */
function firstOccurrences(keys: (string | undefined)[]): Int32Array {
  const slots = new Int32Array(2 * keys.length + 1).fill(NONE);
  const hashes = new Int32Array(keys.length);
  const first = new Int32Array(keys.length).fill(NONE);
  // Unknown beforehand, so that no file can be made to collide. The result does not depend on it.
  const salt = randomInt(2 ** 31);
  keys.forEach((key, index) => {
    if (key === undefined) return;
    let hash = salt;
    for (let at = 0; at < key.length; at++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ key.charCodeAt(at), 0x2c1b3c6d);
    }
    hashes[index] = hash;
    let slot = (hash >>> 1) % slots.length;
    while (slots[slot] !== NONE && (hashes[slots[slot]] !== hash || keys[slots[slot]] !== key)) {
      slot = (slot + 1) % slots.length;
    }
    if (slots[slot] === NONE) slots[slot] = index;
    first[index] = slots[slot];
  });
  return first;
}

/** Everyone who can be told apart, in order of first appearance, each made when asked for. */
export function* peopleOf({ events }: ChatLog, { first, next }: Threads): Generator<Person> {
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
