import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { commands } from '../../src/commands/index.js';
import { puzzles } from '../../src/puzzles/index.js';
import { startBot } from '../support/bot.js';
import { expectGoodConduct, startLocalDiscord } from '../support/discord.js';
import { workersHere } from '../support/workers.js';

let discord, bot, member, korean;

beforeAll(async () => {
  discord = await startLocalDiscord();
  bot = await startBot(discord, { parts: { workers: workersHere } });
  member = discord.member;
  korean = discord.addUser({ name: '무지', locale: 'ko', role: 'member' });
});
afterEach(() => expectGoodConduct(discord));
afterAll(async () => {
  await bot.stop();
  await discord.close();
});

// The numbers in the addresses of the statements, copied from Programmers.
const PAGES = {
  dart: 17682,
  dice: 181916,
  defense: 142085,
  personality: 118666,
  lotto: 77484,
  openchat: 42888,
  examrooms: 81305,
  cards: 72415,
  ad: 72414,
  hotel: 64063,
};

test('lists every command, and says how to type on a phone', async () => {
  const [en, ko] = await Promise.all([member, korean].map((user) => user.type('/help').reply()));
  for (const { name, options = [] } of commands.map(({ definition }) => definition)) {
    const subcommands = options
      .filter(({ type }) => type === 1)
      .map((one) => `${name} ${one.name}`);
    for (const line of [name, ...subcommands]) {
      expect(en.text).toContain(`/${line}`);
      expect(ko.text).toContain(`/${line}`);
    }
  }
  expect(en.text).toContain('On a phone, pick the command');
  expect(ko.text).toContain('휴대폰에서는');
});

test.for(puzzles)('help on $name has limits, a link and an example that runs', async (puzzle) => {
  const help = await korean.run('help', { puzzle: puzzle.name }).reply();
  expect(help.field('제한 사항')).toBeDefined();
  expect(help.field('예시')).toContain(`/${puzzle.name} ${puzzle.typedExample}`);
  expect(help.buttons.at(-1).url).toBe(
    `https://school.programmers.co.kr/learn/courses/30/lessons/${PAGES[puzzle.name]}`,
  );
  expect((await korean.press(help, '예시 실행').reply()).field('정답')).toBeDefined();
});

test('follows from an input error, and gives its hints one press at a time', async () => {
  const error = await member.type('/dart 11S').reply();
  const help = await member.press(error, 0).reply();
  expect(help.embeds[0].title).toBe('Dart Game');

  const hints = await member.press(help, 'Hint').reply();
  expect([hints.isPrivate, hints.embeds[0].fields.length]).toEqual([true, 1]);
  await member.press(hints, 0).reply();
  expect(hints.embeds[0].fields).toHaveLength(2);
  // The second tap of a double tap lands where the first did.
  expect(hints.buttons[0].disabled).toBe(true);
  await member.press(hints, 'Next hint').reply();
  expect(hints.embeds[0].fields).toHaveLength(3);
  expect(hints.buttons).toEqual([]);
});
