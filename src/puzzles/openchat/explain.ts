import type {
  OpenchatArgs,
  OpenchatNotice,
  OpenchatResult,
  OpenchatUser,
} from '../../solvers/openchat.js';
import type { Language } from '../../text/language.js';
import { counted, grouped } from '../../text/numbers.js';
import { type Explanation, listing, type Say, series, speaking } from '../explanation.js';

const SHOWN_NAMES = 6;
const SHOWN_NOTICES = 6;

/** The answer is the list of notices, so the working only tells whose they are. */
export function explain(
  _args: OpenchatArgs,
  { notices, users }: OpenchatResult,
  language: Language,
): Explanation {
  const say = speaking(language);
  const chains = listing(users, (shown) =>
    shown.map((user) => describeNames(user, say) + placesOf(user, notices, say)),
  );
  const meanings = { heading: 'In English', lines: ['들어왔습니다: joined · 나갔습니다: left'] };
  return {
    headline: say(
      `${counted(notices.length, 'notice')} about ${counted(users.length, 'user')}`,
      `유저 ${grouped(users.length)}명, 메시지 ${grouped(notices.length)}개`,
    ),
    sections: [
      { heading: say('Nicknames by id', '유저 아이디별 닉네임'), ...chains },
      ...(language === 'en' && notices.length > 0 ? [meanings] : []),
    ],
  };
}

export function finalName({ names }: OpenchatUser): string {
  return names[names.length - 1];
}

/** A long chain keeps its last name, which is the one that counts. */
function describeNames(user: OpenchatUser, say: Say): string {
  const { id, names } = user;
  const first = names.slice(0, SHOWN_NAMES - 2);
  const skipped = grouped(names.length - first.length - 1);
  const short = [...first, say(`(${skipped} more)`, `(${skipped}개 생략)`), finalName(user)];
  return `${id}: ${(names.length > SHOWN_NAMES ? short : names).join(' → ')}`;
}

function placesOf(user: OpenchatUser, notices: OpenchatNotice[], say: Say): string {
  const places: number[] = [];
  for (let index = 0; index < notices.length && places.length <= SHOWN_NOTICES; index++) {
    if (notices[index].user === user) places.push(index + 1);
  }
  if (places.length === 0) return '';
  const list = series(places, SHOWN_NOTICES);
  return say(` (${places.length === 1 ? 'notice' : 'notices'} ${list})`, ` (메시지 ${list})`);
}
