import type { ChatLog } from './chat-log.js';
import { isAnonymous, type Person } from './people.js';

const NAMED = 10;

/** How many people there are of a kind, and the first few. */
export interface Group<Detail = unknown> {
  count: number;
  first: ({ nickname: string } & Detail)[];
}

/** Small whatever the log's size. What an export cannot show is undefined, which is not zero. */
export interface WhoIsWho {
  people: number;
  joins: number;
  invites: number;
  leaves: number;
  kicks: number;
  renames?: number;
  /** Events of `(알수없음)`, which are in the totals but belong to no person. */
  anonymous: number;
  lastSeenInside: Group;
  repeatJoiners: Group<{ times: number }>;
  returnsAfterKick: Group<{ times: number }>;
  backUnderAnotherName?: Group<{ previous: string }>;
}

export function whoIsWho(log: ChatLog, people: Person[]): WhoIsWho {
  const counts = { enter: 0, invite: 0, leave: 0, kick: 0, rename: 0 };
  for (const { kind } of log.events) counts[kind] += 1;
  const hasIds = log.format === 'puzzle';
  const inside = people.filter(({ isInside }) => isInside);
  const back = people.map(({ cameBack }) => cameBack).filter((names) => names !== undefined);
  return {
    people: people.length,
    joins: counts.enter,
    invites: counts.invite,
    leaves: counts.leave,
    kicks: counts.kick,
    renames: hasIds ? counts.rename : undefined,
    anonymous: log.events.filter(isAnonymous).length,
    lastSeenInside: group(inside, ({ nickname }) => ({ nickname })),
    repeatJoiners: mostOften(people, 2, (person) => person.enter + person.invite),
    returnsAfterKick: mostOften(people, 1, (person) => person.returnsAfterKick),
    backUnderAnotherName: hasIds ? group(back, (names) => names) : undefined,
  };
}

function group<Member, Detail>(
  members: Member[],
  describe: (member: Member) => { nickname: string } & Detail,
): Group<Detail> {
  return { count: members.length, first: members.slice(0, NAMED).map(describe) };
}

function mostOften(
  people: Person[],
  least: number,
  timesOf: (person: Person) => number,
): Group<{ times: number }> {
  const members = people
    .filter((person) => timesOf(person) >= least)
    .sort((one, other) => timesOf(other) - timesOf(one));
  return group(members, (person) => ({ nickname: person.nickname, times: timesOf(person) }));
}
