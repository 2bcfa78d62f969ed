import type { Phrase } from '../../text/language.js';
import type { FindingKind } from '../findings/finding.js';
import { DAY, HOUR, MINUTE } from '../moments.js';
import { crowdNames, disguised, twinNames, varied } from './names.js';
import type { Room } from './room.js';

/** What a scenario did. */
export interface Story {
  truth: Phrase;
  incident?: {
    kind: FindingKind;
    /** The indexes of its telling events, and of the one with which it begins. */
    events: number[];
    start: number;
    culprits: string[];
  };
}

export interface Scenario {
  name: string;
  title: Phrase;
  /** The fewest people that it can be played with. Half of them are left for it to bring in. */
  fewest: number;
  isHarmless: boolean;
  /** Called once, near the middle of the log. */
  play(room: Room): Story;
}

export const SCENARIOS = [
  {
    name: 'quiet',
    title: { en: 'A quiet room', ko: '평온한 방' },
    fewest: 1,
    isHarmless: true,
    play: quiet,
  },
  {
    name: 'busy',
    title: { en: 'Just busy', ko: '그냥 붐비는 방' },
    fewest: 4,
    isHarmless: true,
    play: busy,
  },
  {
    name: 'raid',
    title: { en: 'A raid', ko: '단체 난입' },
    fewest: 16,
    isHarmless: false,
    play: raid,
  },
  {
    name: 'impersonator',
    title: { en: 'An impersonator', ko: '사칭' },
    fewest: 4,
    isHarmless: false,
    play: impersonator,
  },
  {
    name: 'evader',
    title: { en: 'Back after a kick', ko: '강퇴 후 재입장' },
    fewest: 4,
    isHarmless: false,
    play: evader,
  },
] as const satisfies Scenario[];

function quiet(): Story {
  return {
    truth: {
      en: 'Nothing was wrong: people came, went and changed their names as usual.',
      ko: '아무 문제도 없었습니다. 평소처럼 들어오고, 나가고, 닉네임을 바꿨을 뿐입니다.',
    },
  };
}

function busy(room: Room): Story {
  const { random, language } = room;
  const twins = twinNames(random, language);
  const others = Math.min(Math.floor(room.newcomersLeft * 0.6), 30) - twins.length;
  room.now += (20 * HOUR - (room.now % DAY) + DAY) % DAY;
  for (const name of random.shuffled([
    ...twins,
    ...Array.from({ length: others }, room.names.fresh),
  ])) {
    room.wait(20, 7 * MINUTE);
    room.welcome(name);
  }
  return {
    truth: {
      en: `Nothing was wrong: there was an evening rush, and “${twins[0]}” and “${twins[1]}” are just two people.`,
      ko: `아무 문제도 없었습니다. 저녁에 사람이 몰렸을 뿐이고, “${twins[0]}”님과 “${twins[1]}”님은 그냥 다른 사람입니다.`,
    },
  };
}

function raid(room: Room): Story {
  const { random, language } = room;
  const size = random.integer(8, Math.max(8, Math.min(Math.floor(room.newcomersLeft * 0.6), 40)));
  const culprits = crowdNames(random, language, size);
  const start = room.events.length;
  const raiders = culprits.map((name) => {
    room.wait(1, 9);
    return room.join(name);
  });
  room.wait(MINUTE, 10 * MINUTE);
  for (const raider of random.shuffled(raiders)) {
    room.wait(2, 20);
    room.record(random.integer(1, 4) === 1 ? 'leave' : 'kick', raider);
  }
  return {
    incident: { kind: 'raid', events: culprits.map((_, at) => start + at), start, culprits },
    truth: {
      en: `A raid: ${size} accounts with names like “${culprits[0]}” joined within minutes.`,
      ko: `단체 난입이었습니다. “${culprits[0]}” 같은 닉네임의 계정 ${size}개가 몇 분 사이에 들어왔습니다.`,
    },
  };
}

function impersonator(room: Room): Story {
  const { id, name } = room.castRegular();
  const original = room.events.findLastIndex((event) => event.id === id);
  const copy = room.join(disguised(room.random, name)).name;
  const start = room.events.length - 1;
  return {
    incident: { kind: 'lookalike', events: [original, start], start, culprits: [copy] },
    truth: {
      en: `An impersonator: while “${name}” was inside, somebody else joined as “${copy}”, which only looks the same.`,
      ko: `사칭이었습니다. “${name}”님이 방에 있는 동안 다른 사람이 겉보기만 같은 “${copy}” 닉네임으로 들어왔습니다.`,
    },
  };
}

function evader(room: Room): Story {
  const member = room.join(room.names.fresh());
  room.passTime(2);
  room.wait(2 * MINUTE, 30 * MINUTE);
  const kick = room.record('kick', member);
  room.passTime(2);
  room.wait(MINUTE, 30 * MINUTE);
  const culprits = [member.name, room.join(varied(room.random, member.name)).name];
  const start = room.events.length - 1;
  return {
    incident: { kind: 'evader', events: [kick, start], start, culprits },
    truth: {
      en: `Back after a kick: “${culprits[0]}” was removed, and returned as “${culprits[1]}”.`,
      ko: `강퇴 후 재입장이었습니다. 강퇴된 “${culprits[0]}”님이 “${culprits[1]}” 닉네임으로 돌아왔습니다.`,
    },
  };
}
