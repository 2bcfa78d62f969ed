import unhomoglyph from 'unhomoglyph';
import {
  FRESH_HASH,
  hashOf,
  mixed,
  NONE,
  threadFrom,
  type Threads,
  threadsOf,
} from '../../text/threads.js';
import type { ChatEvent } from '../chat-log.js';
import { isArrival, isPlaceholder } from '../people.js';

/** A name that this many people have taken up is common. */
const MANY = 4;
const SPACE = 0x20;

/** Spaces, marks that show nothing, the Hangul fillers and the blank Braille pattern. */
export const UNSEEN = /[\s\p{Default_Ignorable_Code_Point}\p{Cc}\u2800]/u;
const ALL_UNSEEN = new RegExp(UNSEEN, 'gu');
/** Accents, and the vowels and last consonants of a Hangul syllable that is spelt out. */
const JOINS_THE_LAST = /[\p{M}\u1161-\u11ff]/u;

// KakaoTalk offers everybody the same few profiles: a mood and one of its characters.
const CHARACTERS =
  '라이언|어피치|무지|콘|프로도|네오|튜브|제이지|춘식이|죠르디|앙몬드|스카피|케로|베로니|콥|빠냐|팬다주니어|' +
  'Ryan|Apeach|Muzi|Con|Frodo|Neo|Tube|Jay-G|Choonsik|Jordy';
const STOCK_NAME = new RegExp(`^[\\p{L} ]+ (?:${CHARACTERS})$`, 'u');

/** What each character reads as, filled in as they are met. `null` if that depends on the last. */
const shapes = new Map<number, string | null>();
/** The same again for the many characters that read as one UTF-16 unit, or else 0. */
const units = new Uint16Array(0x10000);

/** By Unicode's table of confusables (UTS #39). */
export function readingOf(name: string): string {
  return unhomoglyph(name.replace(ALL_UNSEEN, '').normalize('NFKC')).normalize();
}

/** `hashOf(readingOf(name))`, without making a string for each of a million names. */
export function hashOfReading(name: string): number {
  let hash = FRESH_HASH;
  for (let at = 0; at < name.length; at++) {
    const code = name.charCodeAt(at);
    if (code === SPACE) continue;
    const unit = units[code];
    if (unit !== 0) {
      hash = mixed(hash, unit);
      continue;
    }
    const codePoint = name.codePointAt(at)!;
    const shape = shapeOf(codePoint);
    if (shape === null) return hashOf(readingOf(name));
    hash = hashOf(shape, hash);
    if (codePoint > 0xffff) at++;
  }
  return hash;
}

function shapeOf(codePoint: number): string | null {
  let shape = shapes.get(codePoint);
  if (shape === undefined) {
    const character = String.fromCodePoint(codePoint);
    shape = readingOf(character);
    if (shape && JOINS_THE_LAST.test(character.normalize('NFKC') + shape)) shape = null;
    if (shape?.length === 1 && character.length === 1) units[codePoint] = shape.charCodeAt(0);
    shapes.set(codePoint, shape);
  }
  return shape;
}

export function readingsOf(events: ChatEvent[]): Threads {
  const names = events.map(({ nickname }) => (isPlaceholder(nickname) ? undefined : nickname));
  return threadsOf(names, hashOfReading, (one, other) => readingOf(one) === readingOf(other));
}

export function commonNames(
  events: ChatEvent[],
  owners: Threads,
  readings: Threads,
): (index: number) => boolean {
  function isAnotherTaker(index: number, before: number): boolean {
    const { id, kind, previous } = events[index];
    // Whoever takes up a name just after its kick may be the same person again.
    if (events[before].kind === 'kick') return false;
    if (id === undefined) return isArrival(kind) && isArrival(events[before].kind);
    return id !== events[before].id && (owners.first[index] === index || previous !== undefined);
  }
  const known = new Map<number, boolean>([[NONE, true]]);
  return (index) => {
    const first = readings.first[index];
    if (!known.has(first)) {
      const uses = threadFrom(readings, first);
      const takers = uses.filter((use, at) => at === 0 || isAnotherTaker(use, uses[at - 1]));
      known.set(first, takers.length >= MANY || STOCK_NAME.test(events[first].nickname));
    }
    return known.get(first)!;
  };
}

/** A name's letters alone, in lower case: what is left when one is varied in haste. */
export function lettersOf(name: string): string {
  const letters = name.replace(/[\P{L}\p{Default_Ignorable_Code_Point}]+/gu, '');
  // Lowering Hangul changes nothing, and is slow.
  return /[^가-힣]/.test(letters) ? letters.toLowerCase() : letters;
}
