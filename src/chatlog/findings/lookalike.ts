import type { Phrase } from '../../text/language.js';
import { NONE, threadFrom } from '../../text/threads.js';
import { hasIds } from '../chat-log.js';
import { isDeparture } from '../people.js';
import type { Sign, Timeline } from './finding.js';
import { hashOfReading, readingOf, UNSEEN } from './names.js';

/** Of one name, so that a crowd under it is not compared pair by pair. */
const HOLDERS_KEPT = 8;

export function* lookalikes(timeline: Timeline): Generator<Sign> {
  for (const first of sharedReadings(timeline)) {
    yield* among(timeline, threadFrom(timeline.readings, first));
  }
  yield* ofSpeakers(timeline);
}

/** Whoever joined before the export began, as its host did, shows only by their messages. */
function* ofSpeakers({ events, readings, speakers }: Timeline): Generator<Sign> {
  if (speakers.length === 0) return;
  const byReading = new Map<number, string[]>();
  for (const name of speakers) {
    const alike = byReading.get(hashOfReading(name));
    if (!alike) byReading.set(hashOfReading(name), [name]);
    else if (alike.length < HOLDERS_KEPT) alike.push(name);
  }
  for (const [index, { nickname }] of events.entries()) {
    if (readings.first[index] !== index) continue;
    const isAnother = (name: string): boolean =>
      !areSpacedApart(name, nickname) &&
      readingOf(name) === readingOf(nickname) &&
      threadFrom(readings, index).every((at) => areSpacedApart(events[at].nickname, nickname));
    const speaker = byReading.get(hashOfReading(nickname))?.find(isAnother);
    if (speaker === undefined) continue;
    const { en, ko } = differenceOf(speaker, nickname);
    yield {
      ...pairOf([index], speaker, nickname),
      evidence: (nameAt) => ({
        en: `a name seen only in the chat and ${nameAt(index)} read the same, but ${en}`,
        ko: `채팅에만 나오는 닉네임과 ${nameAt(index)}님의 닉네임은 같아 보이지만 ${ko}`,
      }),
    };
  }
}

/** The few names that read so for more than one person, or without ids in more than one spelling. */
function sharedReadings({ events, owners, readings }: Timeline): Set<number> {
  const isById = hasIds({ events });
  const shared = new Set<number>();
  for (let index = 0; index < events.length; index++) {
    const first = readings.first[index];
    if (first === NONE || first === index) continue;
    const isOther = isById
      ? owners.first[index] !== owners.first[first]
      : events[index].nickname !== events[first].nickname;
    if (isOther) shared.add(first);
  }
  return shared;
}

/** Goes through the events whose names read the same, comparing each new holder with the others. */
function* among(timeline: Timeline, indexes: number[]): Generator<Sign> {
  const { events, owners } = timeline;
  const isCommon = timeline.hasCommonName(indexes[0]);
  const spellings = new Set<string>();
  const namesakes = new Set<number>();
  /** The latest event of each. */
  let holders: number[] = [];
  for (const index of indexes) {
    const { id, kind, nickname } = events[index];
    const person = owners.first[index];
    const isAnother = (other: number): boolean => owners.first[other] !== person;
    const isStillThere = (other: number): boolean =>
      !isDeparture(events[other].kind) &&
      (owners.next[other] === NONE || owners.next[other] >= index);
    const isTaken = !isDeparture(kind);

    if (!spellings.has(nickname)) {
      // Spacing, and without ids an unseen difference, makes two people only if both are inside.
      const original = holders.find((other) =>
        isAnother(other) && !areSpacedApart(events[other].nickname, nickname)
          ? events[other].kind !== 'kick'
          : (isAnother(other) || !id) && isTaken && isStillThere(other),
      );
      if (original !== undefined) yield otherSpelling(timeline, original, index);
    } else if (id !== undefined && isTaken && !isCommon && !namesakes.has(person)) {
      const original = holders.find(
        (other) => isAnother(other) && isStillThere(other) && events[other].nickname === nickname,
      );
      if (original !== undefined) {
        namesakes.add(person).add(owners.first[original]);
        yield namesake(original, index);
      }
    }
    spellings.add(nickname);
    holders = [...holders.filter(isAnother).slice(1 - HOLDERS_KEPT), index];
  }
}

function namesake(original: number, copy: number): Sign {
  return {
    kind: 'lookalike',
    events: [original, copy],
    start: copy,
    weight: 1,
    isWeak: true,
    evidence: (nameAt) => ({
      en: `two ids were inside under the name ${nameAt(copy)} at once`,
      ko: `서로 다른 두 아이디가 동시에 ${nameAt(copy)} 닉네임을 사용`,
    }),
  };
}

function otherSpelling({ events }: Timeline, original: number, copy: number): Sign {
  const names = [original, copy].map((index) => events[index].nickname);
  return {
    ...pairOf([original, copy], names[0], names[1]),
    evidence(nameAt) {
      const { en, ko } = differenceOf(names[0], names[1]);
      return {
        en: `${nameAt(original)} and ${nameAt(copy)} read the same, but ${en}`,
        ko: `${nameAt(original)}님과 ${nameAt(copy)}님의 닉네임은 같아 보이지만 ${ko}`,
      };
    },
  };
}

function pairOf(events: number[], one: string, other: string): Omit<Sign, 'evidence'> {
  // People space a name differently, or type `l` and `1`, without meaning anything by it.
  const isShort = readingOf(one).length < (/[가-힣]/.test(one) ? 2 : 3);
  const isWeak = isShort || areSpacedApart(one, other);
  return { kind: 'lookalike', events, start: events.at(-1)!, weight: 1, isWeak };
}

/** The same but for spaces and what a keyboard may add by itself. */
function areSpacedApart(one: string, other: string): boolean {
  const plain = (name: string): string => name.normalize().replace(/[\s\ufe0f]/g, '');
  return one === other || plain(one) === plain(other);
}

/** The first difference, in words, since by its nature it does not show. */
function differenceOf(one: string, other: string): Phrase {
  const [these, those] = [Array.from(one), Array.from(other)];
  let at = 0;
  while (these[at] === those[at]) at++;
  const [first, second] = [these[at] ?? '', those[at] ?? ''];
  if (second !== ' ' && UNSEEN.test(second)) return unseen(second, 'second', '뒤');
  if (first !== ' ' && UNSEEN.test(first)) return unseen(first, 'first', '앞');
  if (first === ' ' || second === ' ')
    return { en: 'are spaced differently', ko: '띄어쓰기가 다름' };
  const [usual, odd] = [first, second].map((letter) => `${letter} (${codeOf(letter)})`);
  return { en: `the second has ${odd} for ${usual}`, ko: `뒤쪽은 ${usual} 대신 ${odd} 사용` };
}

function unseen(character: string, which: string, side: string): Phrase {
  return {
    en: `the ${which} has an invisible character (${codeOf(character)})`,
    ko: `${side}쪽에 보이지 않는 문자(${codeOf(character)})가 있음`,
  };
}

function codeOf(character: string): string {
  return `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
}
