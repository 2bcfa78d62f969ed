import type { OpenchatArgs, OpenchatResult, OpenchatUser } from '../../solvers/openchat.js';
import type { Language } from '../../text/language.js';
import { counted, grouped } from '../../text/numbers.js';
import { type Explanation, listing, type Say, speaking } from '../explanation.js';

const SHOWN_NAMES = 6;

export function explain(
  _args: OpenchatArgs,
  { notices, users }: OpenchatResult,
  language: Language,
): Explanation {
  const say = speaking(language);
  const endings = {
    enter: say(' joined.', '님이 들어왔습니다.'),
    leave: say(' left.', '님이 나갔습니다.'),
  };
  const sentences = listing(notices, (shown) =>
    shown.length === 0
      ? [say('Nobody entered or left.', '들어오거나 나간 사람이 없습니다.')]
      : shown.map(({ kind, user }) => `${finalName(user)}${endings[kind]} (${user.id})`),
  );
  const chains = listing(users, (shown) => shown.map((user) => describeNames(user, say)));
  return {
    headline: say(
      `${counted(notices.length, 'notice')} about ${counted(users.length, 'user')}`,
      `유저 ${grouped(users.length)}명, 메시지 ${grouped(notices.length)}개`,
    ),
    sections: [
      {
        heading: say('Notices, under each final nickname', '최종 닉네임으로 본 메시지'),
        ...sentences,
      },
      { heading: say('Nicknames by id', '유저 아이디별 닉네임'), ...chains },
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
