import { expect, onTestFinished, test, vi } from 'vitest';
import { startBot } from '../support/bot.js';
import { Callback, discordForTest } from '../support/discord.js';

async function setUp() {
  const discord = await discordForTest();
  const bot = await startBot(discord);
  onTestFinished(() => bot.stop());
  return { discord, bot, member: discord.member };
}

const outcomes = ({ logs }) => logs.flatMap(({ outcome }) => outcome ?? []);

/** Its answer is too long for a field, and so comes as a file too. */
const MANY_GUESTS = `/hotel 1000 [${'1,'.repeat(399)}1]`;

test('one answer arrives though the request or its response is lost', async () => {
  const { discord, bot, member } = await setUp();
  const faults = [{ status: 502 }, 'close', 'reset'].flatMap((fault) => [
    { before: fault },
    { after: fault },
  ]);
  for (const fault of faults) {
    for (const line of ['/dice 4144', MANY_GUESTS]) {
      const count = outcomes(bot).length + 1;
      discord.inject({ on: 'callback', ...fault });
      expect((await member.type(line).reply()).field('Answer')).toBeDefined();
      await expect.poll(() => outcomes(bot)).toEqual(Array(count).fill('answered'));
    }
  }
  expect(discord.channel.messages).toHaveLength(faults.length * 2);
});

test('an upload follows a defer, and is tried without Attach Files too', async () => {
  const { discord, member } = await setUp();
  discord.channel.deny('AttachFiles');
  const interaction = member.type(MANY_GUESTS);
  expect(await interaction.acknowledged()).toBe(Callback.Defer);
  const message = await interaction.reply();
  expect(message.files.map(({ name }) => name)).toEqual(['answer.json', 'working.txt']);
  expect(message.text).toContain('The whole answer is in answer.json');
});

const fails = (before) => (discord) =>
  discord.inject({ on: ({ files }) => files.length > 0, times: Infinity, before });

test.for([
  ['is limited', ({ guild }) => (guild.limitsUploads = true)],
  [
    'lacks a permission',
    ({ world, channel }) => {
      world.repliesNeedAttachFiles = true;
      channel.deny('AttachFiles');
    },
  ],
  ['is too large', fails({ status: 413, code: 40_005 })],
  ['breaks off every time', fails('close')],
  ['never ends', fails('stall')],
])('the text arrives though its upload %s', async ([, arrange]) => {
  const { discord, bot, member } = await setUp();
  // discord.js gives a request 15 s, on the global timer.
  const { setTimeout } = globalThis;
  const timer = vi
    .spyOn(globalThis, 'setTimeout')
    .mockImplementation((run, wait, ...rest) =>
      setTimeout(run, wait === 15_000 ? 500 : wait, ...rest),
    );
  onTestFinished(() => timer.mockRestore());
  arrange(discord);

  const message = await member.type(MANY_GUESTS).reply();
  expect(message.field('Answer')).toContain('[1, 2, 3,');
  expect(message.files).toEqual([]);
  expect(message.text).toMatch(/Left out.*answer\.json/);
  await expect.poll(() => outcomes(bot)).toEqual(['answered']);
});

test('of two copies, only the one that answered first goes on', async () => {
  const { discord, bot, member } = await setUp();
  const twin = await startBot(discord);
  onTestFinished(() => twin.stop());
  await member.type(MANY_GUESTS).reply();
  await member.type('/dice 9').reply();
  await expect
    .poll(() => [...outcomes(bot), ...outcomes(twin)].sort())
    .toEqual(['answered', 'elsewhere', 'elsewhere', 'refused']);
  expect(discord.requests.filter(({ route }) => route === 'editReply')).toHaveLength(1);
});
