import { setTimeout as sleep } from 'node:timers/promises';
import type { User } from '../../src/playground/client/user.js';
import type { Interaction } from '../../src/playground/server/model/interaction.js';
import { startKotebot } from '../bots.js';
import { list, seeded } from '../inputs.js';
import { atMost, mebibytes, milliseconds, row, table } from '../report.js';

const INTERACTIONS = 50_000;
const STAGES = 5;
const AT_ONCE = 8;
const PATIENCE_MS = 20_000;
const MOST_GROWTH = 1.25;

const bot = await startKotebot();
const { discord } = bot;
const between = seeded();
const pick = <Item>(items: Item[]): Item => items[between(0, items.length - 1)];

const PLAIN = ['dart', 'dice', 'personality', 'lotto', 'openchat', 'hotel'];
const DRAWN = ['defense', 'examrooms', 'cards', 'ad'];
const BAD = [
  '/dart 1X2S3T',
  '/dice 1 2 3 7',
  '/defense 1,000 3 4',
  '/cards [[1,0',
  '/hotel 5 [5,5]',
  '/ad @everyone',
];
const file = { name: 'input.txt', bytes: '10 [1,3,4,1,3,1]' };
// The latest game, whose "My turn" button is pressed.
let game = await discord.member.type('/dice random').reply();

type Act = (user: User) => Interaction;
const bad: Act = (user) => user.type(pick(BAD));
const PER_HUNDRED: [number, Act][] = [
  [10, bad],
  [66, (user) => user.run(pick(PLAIN), { input: 'random' })],
  [4, (user) => user.run(pick(DRAWN), { input: 'random' })],
  [10, (user) => user.press(game)],
  [6, (user) => user.run('help', { puzzle: pick([...PLAIN, ...DRAWN]) })],
  [2, (user) => user.run('practice')],
  [2, (user) => user.run('solve', { puzzle: 'hotel', file })],
];
const acts = PER_HUNDRED.flatMap(([share, act]) => list(share, () => act));

let sent = 0;
let slowest = 0;
const failures: string[] = [];

const errorColour = (await bad(discord.member).reply()).embeds[0].color;

/** Bad input must get a private error, and all else an answer: "busy" or a bug is a failure. */
async function interact(): Promise<void> {
  // Steps of 37 go through all hundred, and mix them.
  const act = acts[(sent++ * 37) % acts.length];
  const start = performance.now();
  const interaction = act(discord.addUser({ locale: pick(['ko', 'en-US']) }));
  await interaction.acknowledged();
  slowest = Math.max(slowest, performance.now() - start);
  const reply = await Promise.race([interaction.reply(), sleep(PATIENCE_MS, null, { ref: false })]);
  if (!reply) throw new Error(`${interaction.act.name} was never answered`);
  if (interaction.act.name === 'dice' && act !== bad) game = reply;
  const isError = reply.isPrivate && reply.embeds[0]?.color === errorColour;
  if (isError !== (act === bad))
    throw new Error(`${interaction.act.name}: ${reply.text.slice(0, 80)}`);
}

const memory: { rss: number; heapUsed: number }[] = [];
table('Interactions', 'A second', 'Heap', 'Resident');
for (let stage = 1; stage <= STAGES; stage++) {
  const start = performance.now();
  await Promise.all(
    list(AT_ONCE, async () => {
      while (sent < (INTERACTIONS / STAGES) * stage)
        await interact().catch((error) => failures.push(error.grounds?.reason.en ?? error.message));
    }),
  );
  const rate = INTERACTIONS / STAGES / ((performance.now() - start) / 1000);
  const now = await bot.ask('memory');
  memory.push(now);
  row(sent.toLocaleString('en'), Math.round(rate), mebibytes(now.heapUsed), mebibytes(now.rss));
}
await bot.stop();

const [first, last] = [memory[0], memory[STAGES - 1]];
console.log();
table('Measure', 'Figure', 'Target');
row('Unanswered, late or of the wrong kind', ...atMost(failures.length, 0, String));
row(
  "Breaches of Discord's rules, and pings",
  ...atMost(discord.violations.length + discord.pings.length, 0, String),
);
row('Slowest acknowledgement', ...atMost(slowest, 3000, milliseconds));
row('Heap, last stage over first', ...atMost(last.heapUsed / first.heapUsed, MOST_GROWTH));
row('Resident, last stage over first', ...atMost(last.rss / first.rss, MOST_GROWTH));
for (const fault of [...new Set([...failures, ...discord.violations])].slice(0, 10))
  console.error(fault);
