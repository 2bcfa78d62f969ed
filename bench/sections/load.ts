import { ok } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { strToU8, zipSync } from 'fflate';
import Libsql from 'libsql';
import type { User } from '../../src/playground/client/user.js';
import { startKotebot } from '../bots.js';
import { inputFile, list } from '../inputs.js';
import { timed } from '../measure.js';
import { atMost, mebibytes, milliseconds, row, table } from '../report.js';

type Bot = Awaited<ReturnType<typeof startKotebot>>;

const ROUNDS = 6;
const LOCK_MS = 7000;
const FILE_LIMIT = 25 * 2 ** 20;
const NO_TARGET = '';

const millionIds = list(1e6, (id) => `Enter uid${id} Muzi${id}`).join('\n');
const zip = zipSync({ 'log.txt': strToU8(millionIds) });
const waves = inputFile('defense', 'random');

const preview = (user: User, bytes: Uint8Array) =>
  user.run('replay start', { file: { name: 'log', bytes } }).reply();
const solve = (user: User, puzzle: string, bytes: Uint8Array | string) =>
  user.run('solve', { puzzle, file: { name: 'input.txt', bytes } }).reply();
const moderatorOf = ({ discord }: Bot) => discord.addUser({ role: 'moderator' });

/** Runs `work` against a fresh bot, so that starting its workers counts too. */
async function measure<T>(work: (bot: Bot) => Promise<T>) {
  const bot = await startKotebot();
  await bot.ask('watchUse');
  const [elapsed, result] = await timed(() => work(bot));
  const use = await bot.ask('use');
  await bot.stop();
  return { elapsed, result, ...use };
}

/** Each kind of small job in turn. A refusal has neither a button nor an answer. */
async function smallJobs(user: User) {
  const outcomes = [];
  for (let round = 0; round < ROUNDS; round++) {
    await sleep(500);
    const previewed = await timed(() => user.run('replay start', { log: 'Enter a Muzi' }).reply());
    outcomes.push(
      previewed,
      await timed(() => user.press(previewed[1], 'history').reply()),
      await timed(() => user.type('/cards random').reply()),
      await timed(() => solve(user, 'dice', '4 1 4 4')),
    );
  }
  return {
    slowest: Math.max(...outcomes.map(([elapsed]) => elapsed)),
    refused: outcomes.filter(([, reply]) => !reply.buttons.length && !reply.field('Answer')).length,
  };
}

const LOADS: Record<string, (bot: Bot, isOver: () => boolean) => Promise<unknown>[]> = {
  'One moderator previews the zip eight times at once': ({ discord }) =>
    list(8, async () => ok((await preview(discord.moderator, zip)).buttons.length)),
  'Four members each keep eight `/solve` running': ({ discord }, isOver) =>
    list(4, () => discord.addUser()).flatMap((user) =>
      list(8, async () => {
        // A turn ends a moment after its reply arrives, so a new one may be refused as the ninth.
        for (; !isOver(); await sleep(100)) await solve(user, 'defense', waves);
      }),
    ),
};

table('Load', 'Small jobs refused', 'Target', 'The slowest', 'Target', 'Peak memory');
for (const [name, load] of Object.entries(LOADS)) {
  const { result, peakRss } = await measure(async (bot) => {
    let isOver = false;
    const running = Promise.all(load(bot, () => isOver));
    const outcome = await smallJobs(moderatorOf(bot));
    isOver = true;
    await running;
    return outcome;
  });
  row(
    name,
    ...atMost(result.refused, 0, String),
    ...atMost(result.slowest, 1000, milliseconds),
    mebibytes(peakRss),
  );
}

console.log();
table('Preview', 'Time', 'Target', 'Processor time', 'Peak memory', 'Target');
const alone = await measure((bot) => preview(moderatorOf(bot), zip));
ok(alone.result.text.includes('1,000,000'));
row(
  'A zip of 1,000,000 ids',
  ...atMost(alone.elapsed, 3000, milliseconds),
  milliseconds(alone.cpuMs),
  ...atMost(alone.peakRss, 500e6, mebibytes),
);
for (const [name, filling] of Object.entries({
  prose: 'The quick brown fox jumps over the lazy dog.\n',
  'one-letter lines': 'a\n',
  'one line': '[1, "',
})) {
  const bytes = Buffer.alloc(FILE_LIMIT, filling);
  const { elapsed, result, cpuMs, peakRss } = await measure((bot) =>
    preview(moderatorOf(bot), bytes),
  );
  ok(result.files.length === 0);
  row(
    `25 MiB of ${name}, refused`,
    ...atMost(elapsed, 1000, milliseconds),
    milliseconds(cpuMs),
    mebibytes(peakRss),
    NO_TARGET,
  );
}

console.log();
table("While another process holds SQLite's write lock for 7 s", 'The slowest', 'Target');
const locked = await measure(async ({ discord, databaseFile }) => {
  const { moderator, member } = discord;
  const log = list(100, (id) => `Enter uid${id} Muzi${id}`).join(' ');
  await moderator.press(await moderator.run('replay start', { log }).reply()).reply();

  const other = new Libsql(databaseFile, { timeout: 1000 });
  other.exec('begin immediate');
  const delays = [];
  for (const end = performance.now() + LOCK_MS; performance.now() < end; await sleep(50)) {
    const [elapsed, reply] = await timed(() => member.type('/dart 1D2S#10S').reply());
    ok(reply.field('Answer') === '`9`');
    delays.push(elapsed);
  }
  other.exec('commit');
  return Math.max(...delays);
});
row('`/dart`, during a replay', ...atMost(locked.result, 100, milliseconds));
