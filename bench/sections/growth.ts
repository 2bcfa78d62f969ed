import { strictEqual, throws } from 'node:assert';
import { list, records, seeded, viewings } from '../inputs.js';
import { allocated, built, race } from '../measure.js';
import { atMost, mebibytes, milliseconds, row, table } from '../report.js';

const { readInput } = await built<typeof import('../../src/input/read.js')>('input/read.js');
const { puzzleNamed } =
  await built<typeof import('../../src/puzzles/index.js')>('puzzles/index.js');
const { decodeText } = await built<typeof import('../../src/text/decode.js')>('text/decode.js');
const { readLogText, writeLog } =
  await built<typeof import('../../src/chatlog/index.js')>('chatlog/index.js');
const { planReplay } = await built<typeof import('../../src/replay/plan.js')>('replay/plan.js');

// Linear growth gives 10 and quadratic growth 100. The rest is room for caches and the collector.
const MOST_GROWTH = 20;
const USUAL_SIZE = 10_000;

/** Makes a job of this size. The job returns how many items it got through, as a check. */
type Prepare = (size: number) => () => number;

const puzzleLog = (size: number) => records(size, size / 10, seeded());

function input(puzzle: string, argsOf: (size: number) => unknown[]): Prepare {
  return (size) => {
    const text = Buffer.from(
      argsOf(size)
        .map((value) => JSON.stringify(value))
        .join('\n'),
    ).toString();
    return () => (readInput(puzzleNamed(puzzle).signature, text).args.at(-1) as unknown[]).length;
  };
}

function log(textOf: (size: number) => string): Prepare {
  return (size) => {
    const bytes = Buffer.from(textOf(size));
    return () => {
      const { events, messages } = readLogText(decodeText(bytes));
      return events.length + messages;
    };
  };
}

/** A chat's log, in which one line in five is a notice and the rest are chat. */
function chat(
  header: string,
  notice: (name: string) => string,
  message: (name: string) => string,
): Prepare {
  return log((size) => {
    const lines = list(size, (line) =>
      (line % 5 ? message : notice)(`무지 ${Math.floor(line / 10)}`),
    );
    return [header, ...lines].join('\r\n');
  });
}

/** An IRC log, in which one line in ten is a join and one a rename. */
function irc(header: string, join: string, rename: string, message: string): Prepare {
  return log((size) => {
    const lines = list(size, (line) => {
      const template = [join, rename][line % 10] ?? message;
      return template.replaceAll('NICK', `muzi${Math.floor(line / 10)}`);
    });
    return [header, ...lines, ''].join('\n');
  });
}

function json(top: object, notice: (id: number) => object, message: object): Prepare {
  return log((size) => {
    const messages = list(size, (row) => (row % 5 ? message : notice(row)));
    return JSON.stringify({ ...top, messages });
  });
}

function write(format: 'android' | 'mac'): Prepare {
  return (size) => {
    const { events } = readLogText(
      list(size, (line) => `Enter u${line} Muzi ${line >> 2}`).join('\n'),
    );
    return () => writeLog(events, format, 'ko').text.split('들어왔습니다').length - 1;
  };
}

/** One record in a hundred is a rename. The limit on requests is lifted, or planning would stop early. */
function plan(view: 'live' | 'final' | 'history'): Prepare {
  return (size) => {
    const lines = list(size, (line) => {
      const user = Math.floor(line / 10);
      if (line % 100 === 99) return `Change uid${user} Ryan${user}`;
      return line % 2 ? `Leave uid${user}` : `Enter uid${user} Muzi${user}`;
    });
    const chatLog = readLogText(lines.join('\n'));
    const unshown = view === 'history' ? 0 : size / 100;
    return () => planReplay(chatLog, view, 'ko', Infinity)!.notices + unshown;
  };
}

const TITLE = '모임 님과 카카오톡 대화\r\n저장한 날짜 : ';
const NOW = '2024-03-19T18:00:00';
const JOBS: Record<string, Prepare> = {
  'input: defense': input('defense', (size) => [1e9, 5, list(size, (wave) => wave + 1)]),
  'input: ad': input('ad', (size) => ['99:59:59', '01:00:00', viewings(size, seeded())]),
  'input: openchat': input('openchat', (size) => [puzzleLog(size)]),
  'log: records': log((size) => puzzleLog(size).join('\n')),
  'log: JSON': log((size) => JSON.stringify(puzzleLog(size))),
  'log: Windows': chat(
    `${TITLE}2024-03-10 00:13:00\r\n\r\n--------------- 2024년 3월 9일 토요일 ---------------`,
    (name) => `${name}님이 들어왔습니다.`,
    (name) => `[${name}] [오후 11:56] 안녕하세요`,
  ),
  'log: Android': chat(
    `${TITLE}2024년 3월 10일 오전 12:13\r\n`,
    (name) => `2024년 3월 9일 오후 11:56, ${name}님이 들어왔습니다.`,
    (name) => `2024년 3월 9일 오후 11:56, ${name} : 안녕하세요`,
  ),
  'log: iOS': chat(
    `${TITLE}2024. 3. 10. 오전 12:13\r\n\r\n2024년 3월 9일 토요일`,
    (name) => `2024. 3. 9. 오후 11:56: ${name}님이 들어왔습니다.`,
    (name) => `2024. 3. 9. 오후 11:56, ${name} : 안녕하세요`,
  ),
  'log: Mac': chat(
    'Date,User,Message',
    (name) => `2024-03-09 23:56:07,"${name}","${name}님이 들어왔습니다."`,
    (name) => `2024-03-09 23:56:07,"${name}","안녕하세요"`,
  ),
  'log: irssi': irc(
    '--- Log opened Sat Mar 09 23:50:02 2024',
    '23:56 -!- NICK [~NICK@a.example] has joined #kote',
    '23:56 -!- NICK is now known as NICK_',
    '23:56 < NICK_> hello',
  ),
  'log: WeeChat': irc(
    '',
    '2024-03-09 23:56:07\t-->\tNICK (~NICK@a.example) has joined #kote',
    '2024-03-09 23:56:07\t--\tNICK is now known as NICK_',
    '2024-03-09 23:56:07\tNICK_\thello',
  ),
  'log: ZNC': irc(
    '',
    '[23:56:07] *** Joins: NICK (~NICK@a.example)',
    '[23:56:07] *** NICK is now known as NICK_',
    '[23:56:07] <NICK_> hello',
  ),
  'log: WhatsApp': chat(
    '',
    (name) => `3/19/24, 6:04 PM - ${name} joined using this group's invite link`,
    (name) => `3/19/24, 6:04 PM - ${name}: hello`,
  ),
  'log: Telegram': json(
    { type: 'private_group' },
    (id) => ({ type: 'service', date: NOW, actor: `Muzi ${id}`, action: 'join_group_by_link' }),
    { type: 'message', date: NOW, from: 'Muzi', text: 'hello' },
  ),
  'log: Discord': json(
    { guild: {} },
    (id) => ({ type: 'GuildMemberJoin', timestamp: NOW, author: { id, name: `muzi${id}` } }),
    { type: 'Default', timestamp: NOW, author: { id: 0, name: 'muzi' }, content: 'hello' },
  ),
  'write: Android': write('android'),
  'write: Mac': write('mac'),
  'plan: live': plan('live'),
  'plan: final': plan('final'),
  'plan: history': plan('history'),
};

table('Job', '10,000 items', '100,000 items', 'Time grows', 'Target', 'Memory grows', 'Target');
for (const [name, prepare] of Object.entries(JOBS)) {
  const [usual, large] = [USUAL_SIZE, 10 * USUAL_SIZE].map((size) => {
    const job = prepare(size);
    strictEqual(job(), size, `${name} lost items`);
    return job;
  });
  // Ten usual jobs in a row meet as many collections as one large job does.
  const [tenUsual, largeTime] = race([() => list(10, usual), large], 3);
  const [usualTime, usualBytes, largeBytes] = [tenUsual / 10, allocated(usual), allocated(large)];
  row(
    name,
    `${milliseconds(usualTime)}, ${mebibytes(usualBytes)}`,
    `${milliseconds(largeTime)}, ${mebibytes(largeBytes)}`,
    ...atMost(largeTime / usualTime, MOST_GROWTH),
    ...atMost(largeBytes / usualBytes, MOST_GROWTH),
  );
}

/** What a file begins with, and what fills the rest of it. */
const JUNK: Record<string, [string, string]> = {
  prose: ['', 'I could not leave at 10:30.\n'],
  brackets: ['', '['],
  'a Windows day, then words': [
    '--------------- 2024년 3월 9일 토요일 ---------------\r\n',
    'left\r\n',
  ],
  'a Mac header, then quotes': ['Date,User,Message\n', '"a'],
  'a Mac header, then commas': ['Date,User,Message\n', ','],
  "Telegram's start, then objects": ['{"type":"private_group","messages":[', '{},'],
};

console.log();
table('25 MiB that is no log', 'Refused in', 'Target');
for (const [name, [start, filling]] of Object.entries(JUNK)) {
  const bytes = Buffer.concat([Buffer.from(start), Buffer.alloc(25 * 2 ** 20, filling)]);
  const refuse = () => throws(() => readLogText(decodeText(bytes)), { name: 'Refusal' });
  row(name, ...atMost(race([refuse], 3)[0], 1000, milliseconds));
}
