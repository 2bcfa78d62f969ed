import { type Breach, integer, list, type Signature } from '../../input/signature.js';

export type LottoArgs = [lottos: number[], winNums: number[]];

export const signature: Signature<LottoArgs> = {
  parameters: [
    { name: 'lottos', shape: list(integer(0, 45), 6) },
    { name: 'win_nums', shape: list(integer(1, 45), 6) },
  ],
  result: list(integer(), 2),
  check: ([lottos, winNums]) => findRepeat(lottos, 0) ?? findRepeat(winNums, 1),
};

function findRepeat(numbers: number[], argument: number): Breach | undefined {
  const index = numbers.findIndex((number, at) => number !== 0 && numbers.indexOf(number) < at);
  if (index < 0) return undefined;
  const { name } = signature.parameters[argument];
  const reason = {
    en: `${numbers[index]} is in ${name} twice. Only a ticket's 0 may repeat.`,
    ko: `${name} 배열에 ${numbers[index]}번이 두 번 있습니다. 알아볼 수 없는 번호(0)만 중복될 수 있습니다.`,
  };
  return { reason, path: [argument, index] };
}
