import { createHash } from 'node:crypto';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { commands } from '../../src/commands/index.js';
import { readInput } from '../../src/input/read.js';
import { puzzleNamed, puzzles } from '../../src/puzzles/index.js';
import { isRightAnswer, questionOf } from '../../src/study/practice.js';
import { literal } from '../../src/text/literal.js';
import { startBot } from '../support/bot.js';
import { expectGoodConduct, startLocalDiscord } from '../support/discord.js';

let discord, bot, member, korean;

beforeAll(async () => {
  discord = await startLocalDiscord();
  bot = await startBot(discord);
  member = discord.member;
  korean = discord.addUser({ name: '무지', locale: 'ko', role: 'member' });
});
afterEach(() => expectGoodConduct(discord));
afterAll(async () => {
  await bot.stop();
  await discord.close();
});

const labelsOf = (message) => message.buttons.map(({ label }) => label);
const ask = (puzzle, user = member) => user.run('practice', { puzzle }).reply();

function solutionOf(question) {
  const [, , name, seed] = question.buttons[0].custom_id.split(':');
  const puzzle = puzzleNamed(name);
  return puzzle.solve(...questionOf(puzzle, Number(seed))).answer;
}

async function answer(user, message, typed) {
  const opening = user.press(message, 0);
  await opening.form();
  return user.submit(opening, typed).reply();
}

describe('/help', () => {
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

  test.for(puzzles)('of $name has limits, a link and an example that runs', async (puzzle) => {
    const help = await korean.run('help', { puzzle: puzzle.name }).reply();
    expect(help.field('제한 사항')).toBeDefined();
    expect(help.field('예시')).toContain(`/${puzzle.name} ${puzzle.typedExample}`);
    expect(help.buttons.at(-1).url).toMatch(RegExp(`/lessons/${puzzle.programmersId}$`));
    expect((await korean.press(help, '예시 실행').reply()).field('정답')).toBeDefined();
  });

  test('follows from an input error, and gives its hints one press at a time', async () => {
    const error = await member.type('/dart 11S').reply();
    const help = await member.press(error, 0).reply();
    expect(help.embeds[0].title).toBe('Dart Game');

    const hints = await member.press(help, 'Hint').reply();
    expect([hints.isPrivate, hints.embeds[0].fields.length]).toEqual([true, 1]);
    for (const shown of [2, 3]) {
      await member.press(hints, 'Next hint').reply();
      expect(hints.embeds[0].fields).toHaveLength(shown);
    }
    expect(hints.buttons).toEqual([]);
  });
});

describe('/practice', () => {
  test.for(puzzles)('asks $name in public, and grades anyone in private', async ({ name }) => {
    const question = await ask(name);
    const solution = literal(solutionOf(question));
    const grade = await answer(korean, question, solution);
    expect(grade.embeds[0].title).toBe('✅ 정답입니다');

    const working = await korean.press(grade, '풀이 보기').reply();
    expect(working.field('정답')).toContain(solution);
    expect([grade.isPrivate, working.isPrivate]).toEqual([true, true]);
    expect(discord.channel.messages.at(-1)).toBe(question);
  });

  test('offers another try after a wrong answer, and explains an unreadable one', async () => {
    const question = await ask('dice');
    const wrong = await answer(member, question, '0');
    expect(wrong.text).toContain('Not correct');
    expect(wrong.text).not.toContain(String(solutionOf(question)));
    expect(labelsOf(wrong)).toEqual(['Try again', 'Hint', 'Show the working', 'Another question']);
    expect((await answer(member, wrong, `${literal(solutionOf(question))} points`)).text).toContain(
      '✅',
    );

    const unreadable = await answer(member, question, 'lots');
    expect(unreadable.isPrivate).toBe(true);
    expect(unreadable.text).toContain('lots');
    expect(unreadable.text).not.toContain('Not correct');
  });

  test('picks a puzzle itself, and asks another of the same', async () => {
    const first = await member.type('/practice').reply();
    const second = await member.press(first, 'Another question').reply();
    expect(second.isPrivate).toBe(false);
    expect(second.embeds[0].title).toBe(first.embeds[0].title);
    expect(second.buttons[0].custom_id).not.toBe(first.buttons[0].custom_id);
  });

  test.for([
    ['cards', /\[[.123]\]/],
    ['examrooms', /└─ \d+ \(#\d\)/],
  ])('shows %s as a picture, and as text without Attach Files', async ([name, drawing]) => {
    expect((await ask(name)).files.map((file) => file.name)).toEqual(['picture.png']);
    const channel = discord.guild.addChannel();
    channel.deny('AttachFiles');
    const question = await ask(name, member.in(channel));
    expect(question.files).toEqual([]);
    expect(question.text).toMatch(drawing);
  });

  test('still grades after a restart', async () => {
    const question = await ask('hotel');
    await bot.stop();
    bot = await startBot(discord);
    expect((await answer(member, question, solutionOf(question).join(' '))).text).toContain('✅');
  });
});

describe('a question', () => {
  // If this fails, the buttons already posted would grade a question that nobody was asked.
  test('is the same for the same seed in every release', () => {
    const digests = puzzles.map((puzzle) => {
      const seeds = [...Array(20).keys(), 2 ** 31 - 1];
      const questions = JSON.stringify(seeds.map((seed) => questionOf(puzzle, seed)));
      return `${puzzle.name} ${createHash('sha256').update(questions).digest('hex').slice(0, 8)}`;
    });
    expect(digests).toMatchInlineSnapshot(`
      [
        "dart 02ebe328",
        "dice 2a1e05ad",
        "defense d49b8dd0",
        "personality cc907f63",
        "lotto 2ed7ba22",
        "openchat 6bd257b2",
        "examrooms 1a2de7b9",
        "cards 30d5bc20",
        "ad 5612151a",
        "hotel 39a109ea",
      ]
    `);
  });

  test('has no route, group or cut in its picture', () => {
    const [cards, examrooms] = ['cards', 'examrooms']
      .map(puzzleNamed)
      .map((puzzle) => puzzle.practice.picture(questionOf(puzzle, 1), 'en'));
    expect(cards.figure.boards).toMatchObject([{ moves: [], badges: [] }]);
    expect(JSON.stringify(examrooms.figure)).not.toMatch(/group|tag|isCutOff|isRinged/);
  });

  test.for([
    ['openchat', 'Enter a X Enter b Neo Change a Con Leave b', 'con, NEO neo', true],
    [
      'openchat',
      'Enter a X Enter b Neo Change a Con Leave b',
      'Con joined. Neo joined. Neo left.',
      true,
    ],
    [
      'openchat',
      'Enter a X Enter b Neo Change a Con Leave b',
      'Con joined. Neo left. Neo left.',
      false,
    ],
    ['openchat', 'Enter a X Enter b Neo Change a Con Leave b', 'X Neo Neo', false],
    ['openchat', 'Enter a X Enter b Neo Change a Con Leave b', 'Con Neo', false],
    ['lotto', '44 1 0 0 31 25 / 31 10 45 1 6 19', '3등 5등', true],
    ['lotto', '44 1 0 0 31 25 / 31 10 45 1 6 19', '5 3', false],
    ['dice', '4 1 4 4', '１,６８１점', true],
    ['personality', 'AN CF MJ RT NA / 5 3 2 7 5', 't c m a', true],
    ['ad', '0:10:0 0:2:0 0:1:0-0:5:0 0:4:0-0:8:0', '0:3:0', true],
  ])('of %s %s takes “%s”: %s', ([name, input, typed, isRight]) => {
    const puzzle = puzzleNamed(name);
    expect(isRightAnswer(puzzle, readInput(puzzle.signature, input).args, typed)).toBe(isRight);
  });
});
