import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { readInput } from '../../src/input/read.js';
import { speaking } from '../../src/puzzles/explanation.js';
import { puzzleNamed, puzzles } from '../../src/puzzles/index.js';
import { isRightAnswer, questionOf } from '../../src/study/practice.js';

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
      .map((puzzle) => puzzle.practice.picture(questionOf(puzzle, 1), speaking('en')));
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
