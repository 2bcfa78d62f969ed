import type { Group, WhoIsWho } from '../../chatlog/census.js';
import type { Field } from '../../discord/card.js';
import type { Language } from '../../text/language.js';
import { grouped } from '../../text/numbers.js';
import { words } from './preview-words.js';

const TOTALS = ['people', 'joins', 'invites', 'leaves', 'kicks', 'renames'] as const;

/** A group with nobody in it gets no field. What an export cannot show is unknown, and not zero. */
export function whoFields(who: WhoIsWho, language: Language): Field[] {
  const say = words[language];
  const totals = TOTALS.filter((name) => name !== 'invites' || who.invites > 0).map((name) => {
    const count = who[name];
    return `${say[name]}: ${count === undefined ? say.unknown : grouped(count)}`;
  });
  const lines = [totals.join(' · ')];
  if (!who.backUnderAnotherName) lines.push(`${say.backUnderAnotherName}: ${say.unknown}`);
  if (who.anonymous > 0) lines.push(say.anonymous(who.anonymous));

  const withTimes = ({ nickname, times }: { nickname: string; times: number }): string =>
    `${nickname} (${say.times(times)})`;
  return [
    { heading: say.counts, lines },
    field(say.lastSeenInside, who.lastSeenInside, ({ nickname }) => nickname),
    field(say.repeatJoiners, who.repeatJoiners, withTimes),
    field(say.returnsAfterKick, who.returnsAfterKick, withTimes),
    field(
      say.backUnderAnotherName,
      who.backUnderAnotherName ?? { count: 0, first: [] },
      ({ nickname, previous }) => `${previous} → ${nickname}`,
    ),
  ];
}

function field<Detail>(
  heading: string,
  { count, first }: Group<Detail>,
  lineFor: (member: Group<Detail>['first'][number]) => string,
): Field {
  return {
    heading: `${heading} (${grouped(count)})`,
    lines: first.map(lineFor),
    omitted: count - first.length,
    inline: true,
  };
}
