import { execFileSync } from 'node:child_process';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { puzzleNamed, puzzles } from '../../src/puzzles/index.js';
import { listOf } from '../../src/puzzles/random.js';
import { cellOf, opening } from '../../src/study/cases.js';
import { snippets } from '../../src/study/snippets/index.js';
import { mistakenSolution } from '../study/mistaken.js';
import { startBot } from '../support/bot.js';
import { expectGoodConduct, startLocalDiscord } from '../support/discord.js';
import { workersHere } from '../support/workers.js';

const discord = await startLocalDiscord();
const korean = discord.addUser({ locale: 'ko' });
let bot: Awaited<ReturnType<typeof startBot>>;

beforeAll(async () => {
  bot = await startBot(discord, { parts: { workers: workersHere } });
  await discord.ready();
});
afterEach(() => expectGoodConduct(discord));
afterAll(async () => {
  await bot.stop();
  await discord.close();
});

const lineOf = (name: string, ...cells: string[]) =>
  [...opening(puzzleNamed(name)), ...cells, 'END'].join('|');
const RIGHT = lineOf('dice', '441', '144', '3', '3', '6');
const WRONG = lineOf('dice', '441', '144', '3', '-3', '6');

async function paste(puzzle: string, text: string, user = discord.member) {
  const message = await discord.moderator.run('cases', { puzzle }).reply();
  const pressed = user.press(message, 0);
  await pressed.form();
  const answer = await user.submit(pressed, text).reply();
  expect(answer.isPrivate).toBe(true);
  return answer;
}

test.for(puzzles)('$name gives every case and the whole snippet', async (puzzle) => {
  for (const language of Object.keys(snippets)) {
    for (const user of [discord.member, korean]) {
      const message = await user.run('cases', { puzzle: puzzle.name, language }).reply();
      const snippet = snippets[language].write(puzzle);
      const [{ description, fields = [] }] = message.embeds;
      expect(description).toBe(`\`\`\`${language}\n${snippet}\n\`\`\``);
      expect(Buffer.from(message.files[0].bytes).toString()).toBe(`${snippet}\n`);
      expect(fields).toHaveLength(puzzle.mistakes.length + 1);
      for (const { value } of fields.slice(1)) expect(value).toMatch(/\n`.+`$/);
    }
  }
});

test('the snippet of a message, run and pasted back, points to the mistake', async () => {
  const message = await korean.type('/cases puzzle:lotto language:javascript').reply();
  const snippet = message.embeds[0].description!.split('\n').slice(1, -1).join('\n');
  const input = `${mistakenSolution('lotto', 'best-from-worst')}\n${snippet}`;
  const output = execFileSync(process.execPath, { input, encoding: 'utf8' });
  const answer = await paste(
    'lotto',
    `테스트 1\n출력 〉\t${output}\n테스트를 통과하였습니다.`,
    korean,
  );

  expect(answer.embeds[0].title).toContain('5번 케이스의 결과가 다릅니다');
  expect(answer.field('입력')).toContain('lottos = [0, 0, 0, 0, 0, 7]');
  expect(answer.field('정답')).toBe('`[2, 6]`');
  expect(answer.field('내 결과')).toBe('`[1,6]`');
  expect(answer.field('의심되는 실수')).toContain('최저 순위에서 0의 개수를 뺌');
  expect(answer.embeds[0].fields!.length).toBeGreaterThan(4);
});

test.for([
  ['alone', WRONG],
  ['run together with noise', `debug 1|2 ${WRONG}Test 2 passed`],
  ['wrapped', WRONG.replace(/.{7}/g, '$&\r\n')],
  [
    "once for each example in Programmers' console",
    ['2, 2, 2, 2', '4, 1, 4, 4']
      .map(
        (input, index) =>
          `테스트 ${index + 1}\n입력값 〉\t${input}\n기댓값 〉\t2222\n실행 결과 〉\t테스트를 통과하였습니다.\n출력 〉\t\n${WRONG}\n[2, 2]\n`,
      )
      .join('') + '테스트 결과 (~˘▾˘)~\n2개 중 2개 성공',
  ],
  ['after an earlier run', `${RIGHT}\n${WRONG}`],
  ['before a repeat that was cut', `${WRONG}${WRONG.slice(0, -9)}`],
  ["beside another puzzle's", `${WRONG} ${lineOf('dart', '1')}`],
])('a line is read %s', async ([, text]) => {
  const answer = await paste('dice', text);
  expect(answer.field('Your answer')).toBe('`-3`');
  expect(answer.field('Likely mistake')).toContain('No absolute value');
});

test('no difference is not called correct', async () => {
  const { text } = await paste('dice', RIGHT);
  expect(text).toContain('no failing case among these 5');
  expect(text).not.toMatch(/correct/i);
});

// Only a timeout points to the mistake of hotel's fourth case, and only a crash to its fifth's.
const ALL_ROOMS = cellOf(listOf(200_000, (index) => index + 1));
test.for([
  [['T'], '[1] × 200,000', 'None within 5 seconds', true],
  [[ALL_ROOMS, '!RangeError'], '[1, 2, …, 199999, 1]', 'An error: RangeError', true],
  [[ALL_ROOMS, '#1'], '[1, 2, …, 199999, 1]', 'only its digest', false],
] as const)('a large case that gave %s is shown as its recipe', async (row) => {
  const [cells, recipe, shown, isBlamed] = row;
  const answer = await paste('hotel', lineOf('hotel', '[1,2,3]', '[1]', '[4294967297]', ...cells));
  expect(answer.field('Input')).toContain(`room_number = ${recipe}`);
  expect(answer.field('Your answer')).toContain(shown);
  expect(answer.text.includes('Likely mistake')).toBe(isBlamed);
});

test('when every case differs, the mistake is put in doubt, and a cell stays text', async () => {
  const { text } = await paste('dice', lineOf('dice', '!@everyone', '0', '0', '0', '0'));
  expect(text).toContain('Every case differs');
  expect(text).toContain('\\@everyone');
});

test.for([
  ['hello', 'no line that starts with KOTEBOT'],
  [WRONG.slice(0, -6), 'cut off'],
  [WRONG.slice(10), 'cut off'],
  [lineOf('dice', '441'), 'cut off'],
  [lineOf('dart', '1'), 'output for Dart Game'],
  ['KOTEBOT|dice|old|1|2|3|4|5|END', 'older snippet'],
  [snippets.python.write(puzzleNamed('dice')), 'the snippet itself'],
])('paste %# is refused by its cause', async ([text, cause]) => {
  expect((await paste('dice', text)).text).toContain(cause);
});
