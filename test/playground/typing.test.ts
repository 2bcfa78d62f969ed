import { expect, test } from 'vitest';
import { readLine } from '../../src/playground/client/typing/line.js';
import { suggest } from '../../src/playground/client/typing/suggest.js';
import { readValue } from '../../src/playground/client/typing/values.js';
import { type Option, runnablesOf } from '../../src/playground/server/rules/command.js';
import type { Refusal } from '../../src/text/refusal.js';

const option = (name: string, type: number, more = {}): Option => ({
  name,
  type,
  description: name,
  ...more,
});
const choices = (...values: string[]) =>
  values.map((value) => ({ value, name: value, name_localizations: { ko: `한글 ${value}` } }));

const PACE = option('pace', 10, { min_value: 0, max_value: 60 });
const NAMES = option('names', 3, { choices: choices('live', 'final') });
const COMMANDS = runnablesOf([
  {
    name: 'dice',
    description: 'Dice',
    description_localizations: { ko: '주사위' },
    options: [option('input', 3, { required: true }), option('private', 5)],
  },
  {
    name: 'cases',
    description: 'Cases',
    options: [
      option('puzzle', 3, { required: true, choices: choices('dart', 'dice') }),
      option('language', 3, { choices: choices('java', 'javascript') }),
    ],
  },
  {
    name: 'replay',
    description: 'Replay',
    options: [
      option('start', 1, { options: [option('log', 3), option('file', 11), NAMES, PACE] }),
      option('stop', 1),
    ],
  },
]);

function reasonOf(read: () => unknown) {
  try {
    return read();
  } catch (error) {
    return (error as Refusal).grounds.reason.en;
  }
}

test.each([
  ['/dice 4 1 4 4', { input: '4 1 4 4' }],
  [' /Dice input: a:4 b:1 private:True ', { input: 'a:4 b:1', private: 'True' }],
  ['/dice input:a input:b', { input: 'a input:b' }],
  ['/cases dart java', { puzzle: 'dart', language: 'java' }],
  ['/cases 한글 dart', { puzzle: '한글 dart' }],
  ['/replay  start\nEnter a b\nLeave a pace:0', { log: 'Enter a b\nLeave a', pace: '0' }],
  ['/replay', 'Choose one of /replay start, /replay stop.'],
  ['/replay stop now', '/replay stop has no option for “now”.'],
  ['/dcie 4 1 4 4', 'Did you mean /dice?'],
  ['/replay strat', 'Did you mean /replay start?'],
  ['/poker', 'There is no /poker command that you can use here.'],
])('reads %j', (line, expected) => {
  expect(reasonOf(() => readLine(line, COMMANDS).values)).toEqual(expected);
});

test.each([
  [PACE, '0.5', 0.5],
  [PACE, '1,5', 'pace: enter a number.'],
  [PACE, '61', 'pace: enter 60 or less.'],
  [option('count', 4), '1.5', 'count: enter a whole number.'],
  [option('private', 5), 'FALSE', false],
  [NAMES, '한글 final', 'final'],
  [NAMES, 'old', 'names: choose one of live, final.'],
  [option('log', 3, { max_length: 2 }), 'abc', expect.stringContaining('at most 2 characters')],
])('checks value %#', (definition, text, expected) => {
  expect(reasonOf(() => readValue(definition, text))).toEqual(expected);
});

test.each([
  ['/re', true, ['/replay start ', '/replay stop ']],
  ['/dcie', true, ['/dice ']],
  ['/dcie 4 1 4 4', true, ['/dice 4 1 4 4']],
  ['/redice', true, []],
  ['/주사', true, ['/dice ']],
  ['/dice', true, ['/dice ']],
  ['/replay start', false, ['/replay start ']],
  ['/dice 4 1 4 4', false, []],
  ['/dice 4 ', false, ['/dice 4 private:']],
  ['/dice 4 private:t', true, ['/dice 4 private:True ']],
  ['/cases da', true, ['/cases puzzle:dart ']],
  ['/cases dart ', false, ['/cases dart language:']],
  [
    '/cases dart language:java',
    false,
    ['/cases dart language:java ', '/cases dart language:javascript '],
  ],
  ['/replay start na', false, ['/replay start names:']],
])('after %j, Enter picks: %s', (line, isNeeded, lines) => {
  const offer = suggest(line, COMMANDS, 'ko');
  expect([offer?.isNeeded, offer?.items.map((item) => item.line)]).toEqual([isNeeded, lines]);
});
