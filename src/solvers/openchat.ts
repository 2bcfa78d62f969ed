// A notice points at its user, not at a name, so a rename is one assignment. The sentences are
// written at the end, when every name is final.
// Cost: O(records), with one map look-up a record.

const ENTERED = '님이 들어왔습니다.';
const LEFT = '님이 나갔습니다.';

export interface OpenchatUser {
  id: string;
  /** Every nickname in turn, the final one last. One who is never named goes by the id. */
  names: string[];
}

export interface OpenchatNotice {
  kind: 'enter' | 'leave';
  user: OpenchatUser;
}

export type OpenchatArgs = [record: string[]];

export interface OpenchatResult {
  answer: string[];
  /** What each line of the answer tells of. */
  readonly notices: OpenchatNotice[];
  /** In order of first appearance. */
  readonly users: OpenchatUser[];
}

type History = Omit<OpenchatResult, 'answer'>;

export function openchat(record: readonly string[]): OpenchatResult {
  const users = new Map<string, { nickname: string }>();
  const subjects: { nickname: string }[] = [];
  const endings: string[] = [];

  for (const line of record) {
    const { kind, id, nickname } = read(line);
    let user = users.get(id);
    if (!user) users.set(id, (user = { nickname: id }));
    if (kind !== 'leave') user.nickname = nickname;
    if (kind === 'change') continue;
    subjects.push(user);
    endings.push(kind === 'enter' ? ENTERED : LEFT);
  }

  let history: History | undefined;
  return {
    answer: subjects.map((user, notice) => user.nickname + endings[notice]),
    get notices() {
      return (history ??= trace(record)).notices;
    },
    get users() {
      return (history ??= trace(record)).users;
    },
  };
}

/** An id holds no space. A nickname is all that follows the id, spaces included. */
function read(line: string): { kind: 'enter' | 'leave' | 'change'; id: string; nickname: string } {
  const kind = line[0] === 'E' ? 'enter' : line[0] === 'L' ? 'leave' : 'change';
  const idStart = kind.length + 1;
  const idEnd = kind === 'leave' ? line.length : line.indexOf(' ', idStart);
  return { kind, id: line.slice(idStart, idEnd), nickname: line.slice(idEnd + 1) };
}

/** Keeping every old name costs as much again as the answer, so it waits until it is asked for. */
function trace(record: readonly string[]): History {
  const users = new Map<string, OpenchatUser>();
  const notices: OpenchatNotice[] = [];
  for (const line of record) {
    const { kind, id, nickname } = read(line);
    let user = users.get(id);
    if (!user) users.set(id, (user = { id, names: [] }));
    if (kind !== 'leave' && user.names.at(-1) !== nickname) user.names.push(nickname);
    if (kind !== 'change') notices.push({ kind, user });
  }
  for (const { id, names } of users.values()) if (names.length === 0) names.push(id);
  return { notices, users: [...users.values()] };
}
