import type { Phrase } from '../text/language.js';
import { counted, grouped } from '../text/numbers.js';

const takes = (names: string[], found: number): Phrase => ({
  en: `The puzzle takes ${counted(names.length, 'argument')} (${names.join(', ')}), and this has ${grouped(found)}.`,
  ko: `이 문제의 매개변수는 ${names.length}개(${names.join(', ')})인데 ${grouped(found)}개가 입력되었습니다.`,
});

export const problems = {
  fileTooLarge: (mebibytes: number): Phrase => ({
    en: `The file is larger than ${mebibytes} MiB.`,
    ko: `파일이 ${mebibytes} MiB보다 큽니다.`,
  }),
  empty: { en: 'The input is empty.', ko: '입력이 비어 있습니다.' },
  thousands: {
    en: 'This looks like a thousands separator, but it could also separate two numbers. Write a number without one (1000), and put a space after each comma between numbers.',
    ko: '천 단위 구분 기호인지, 서로 다른 두 수인지 알 수 없습니다. 수는 구분 기호 없이(1000) 쓰고, 수 사이의 쉼표 뒤에는 공백을 넣어 주세요.',
  },
  unclosed: { en: 'This list is not closed.', ko: '이 배열의 괄호가 닫히지 않았습니다.' },
  strayBracket: (bracket: string): Phrase => ({
    en: `This ${bracket} matches no opening bracket.`,
    ko: `이 ${bracket} 괄호와 짝이 맞는 여는 괄호가 없습니다.`,
  }),
  tooDeep: { en: 'The brackets are nested too deeply.', ko: '괄호가 너무 깊이 중첩되어 있습니다.' },
  tooManyValues: {
    en: 'There are over a million values, more than any puzzle takes.',
    ko: '값이 100만 개를 넘습니다. 어느 문제도 이만큼 받지 않습니다.',
  },
  missing: (name: string, names: string[], found: number): Phrase => ({
    en: `A value for ${name} is missing. ${takes(names, found).en}`,
    ko: `${name} 값이 빠졌습니다. ${takes(names, found).ko}`,
  }),
  surplus: (names: string[], found: number): Phrase => ({
    en: `There are too many values. ${takes(names, found).en} If the last is a result to compare, put a | before it.`,
    ko: `값이 너무 많습니다. ${takes(names, found).ko} 마지막 값이 비교할 결과값이라면 그 앞에 | 기호를 넣어 주세요.`,
  }),
  otherHeader: (names: string[]): Phrase => ({
    en: `The table's columns must be ${names.join(', ')}, in that order, and then perhaps the result.`,
    ko: `표의 열은 ${names.join(', ')} 순서여야 하고, 그 뒤에는 결과값만 올 수 있습니다.`,
  }),
  emptyCell: {
    en: 'A value seems to be missing before this comma. Fill it in, or remove the comma.',
    ko: '이 쉼표 앞에 값이 빠진 것 같습니다. 값을 채우거나 쉼표를 지워 주세요.',
  },
  secondRow: {
    en: 'This looks like a second row of the table. Give one row at a time, or put the list in [ ].',
    ko: '표의 두 번째 행으로 보입니다. 한 번에 한 행만 입력하거나 배열을 [ ]로 묶어 주세요.',
  },
  noValue: (name: string): Phrase => ({
    en: `No value follows the name ${name}.`,
    ko: `${name} 뒤에 값이 없습니다.`,
  }),
  resultOrItem: {
    en: "This could be the row's result or one more item of the list. Put the list in [ ].",
    ko: '이 값이 결과값인지 배열의 원소인지 알 수 없습니다. 배열을 [ ]로 묶어 주세요.',
  },
  unknownName: (name: string, names: string[]): Phrase => ({
    en: `No argument is called ${name}. The names are: ${names.join(', ')}.`,
    ko: `${name}: 이 문제에 없는 매개변수입니다. 쓸 수 있는 이름은 ${names.join(', ')}입니다.`,
  }),
  namedTwice: (name: string): Phrase => ({
    en: `${name} is given twice.`,
    ko: `${name} 값이 두 번 입력되었습니다.`,
  }),
  nameInList: (name: string): Phrase => ({
    en: `The items of ${name} take no names.`,
    ko: `${name} 배열의 원소에는 이름을 붙일 수 없습니다.`,
  }),
  listExpected: (name: string): Phrase => ({
    en: `${name} must be a list.`,
    ko: `${name} 자리에는 배열이 와야 합니다.`,
  }),
  oneValueExpected: (name: string): Phrase => ({
    en: `${name} must be a single value.`,
    ko: `${name} 자리에는 값이 하나만 와야 합니다.`,
  }),
  notWhole: (name: string, typed: string): Phrase => ({
    en: `${name} must be a whole number, and “${typed}” is not one.`,
    ko: `${name} 값은 정수여야 하는데 “${typed}”입니다.`,
  }),
  outOfRange: (name: string, typed: string, min: number, max: number): Phrase => ({
    en: `${name} must be from ${grouped(min)} to ${grouped(max)}, but it is ${typed}.`,
    ko: `${name} 값은 ${grouped(min)} 이상 ${grouped(max)} 이하여야 하는데 ${typed}입니다.`,
  }),
  wrongLength: (name: string, length: number, min: number, max: number): Phrase => ({
    en: `${name} must have ${min === max ? '' : `${grouped(min)} to `}${counted(max, 'item')}, but it has ${grouped(length)}.`,
    ko: `${name} 배열의 원소는 ${min === max ? `${min}개` : `${grouped(min)}개 이상 ${grouped(max)}개 이하`}여야 하는데 ${grouped(length)}개입니다.`,
  }),
};
