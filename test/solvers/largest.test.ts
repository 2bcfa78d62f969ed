import { expect, test } from 'vitest';
import { toClock } from '../../src/solvers/video-time.js';
import { ad, defense, examrooms, hotel, openchat, personality } from '../../src/solvers/index.js';
import { range, sum } from './brute-force.js';

const repeat = <Item>(item: Item, times: number) => Array<Item>(times).fill(item);

test('defense: a million waves that rise, fall or are all the largest', () => {
  const rising = range(1_000_000, 1);
  // Soldiers pay for waves 1 to 44,720, which is 999,961,560 of them.
  const result = defense(1e9, 500_000, rising);
  expect(result).toMatchObject({ answer: 544_720, soldiersLeft: 38_440, shortfall: 6281 });
  const passes = result.passes();
  expect([passes.length, passes[0], passes.at(-1)]).toEqual([500_000, 44_720, 544_719]);

  // Here they pay for 500,000 down to 497,997, which is 999,992,994.
  expect(defense(1e9, 500_000, rising.reverse())).toMatchObject({
    answer: 502_004,
    soldiersLeft: 7006,
  });
  expect(defense(1e9, 500_000, repeat(1e6, 1e6))).toMatchObject({
    answer: 501_000,
    soldiersLeft: 0,
  });
  expect(defense(1e9, 1, repeat(1000, 1e6))).toMatchObject({ answer: 1e6, soldiersLeft: 1000 });
});

test('personality: one point decides among a thousand questions', () => {
  const choices = [...repeat(1, 499), ...repeat(7, 499), 4, 3];
  expect(personality(repeat('NA', 1000), choices).answer).toBe('RCJN');
});

test('openchat: 50,000 notices of one user, then 50,000 renames', () => {
  const visits = range(50_000).map((index) => (index % 2 ? 'Leave u' : 'Enter u Muzi'));
  const { answer, users } = openchat([...visits, ...range(50_000).map((n) => `Change u n${n}`)]);
  expect([answer.length, users[0].names.length]).toEqual([50_000, 50_001]);
  expect([...new Set(answer)]).toEqual(['n49999님이 들어왔습니다.', 'n49999님이 나갔습니다.']);
});

test.each([1, 2, 3, 7, 4999, 5000, 9999, 10_000])(
  'examrooms: a chain 10,000 deep in %i groups',
  (k) => {
    const links = range(10_000).map((room) => (room % 3 ? [-1, room - 1] : [room - 1, -1]));
    const result = examrooms(k, repeat(10_000, 10_000), links);
    const { groups, cuts } = result.split();
    const sums = groups.map((group) => group.sum);
    expect(result).toMatchObject({ answer: Math.ceil(10_000 / k) * 10_000, root: 9999 });
    expect([cuts.length, sums.length, sum(sums), Math.max(...sums)]).toEqual([
      k - 1,
      k,
      1e8,
      result.answer,
    ]);
  },
);

test('ad: totals beyond 32 bits, decided by one second at the very end', () => {
  const logs = [...repeat('00:00:00-99:59:59', 299_999), '99:59:58-99:59:59'];
  expect(ad('99:59:59', '99:59:58', logs)).toMatchObject({
    answer: '00:00:01',
    total: 299_999 * 359_998 + 1,
    ties: 0,
  });
});

test('ad: 300,000 one-second viewings tie over a long stretch', () => {
  const logs = range(300_000, 1000).map((second) => `${toClock(second)}-${toClock(second + 1)}`);
  expect(ad('99:59:59', '01:00:00', logs)).toMatchObject({
    answer: '00:16:40',
    total: 3600,
    ties: 296_400,
    lastTie: 297_400,
  });
});

test.each([
  ['one long chain', [...range(199_999, 1e12 - 199_999), 1e12 - 199_999], 1e12 - 199_999, 1],
  ['one room for all', repeat(1e12 - 199_999, 200_000), 1e12 - 199_999, 1],
  ['rooms alike in their low bits', range(200_000, 1).map((n) => n * 2 ** 22), 2 ** 22, 2 ** 22],
])('hotel: %s', (_, requests, first, step) => {
  const { answer } = hotel(1e12, requests);
  expect(answer).toHaveLength(200_000);
  expect(answer.findIndex((room, guest) => room !== first + guest * step)).toBe(-1);
});
