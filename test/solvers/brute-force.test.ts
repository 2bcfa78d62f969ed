import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toClock, toSeconds } from '../../src/solvers/video-time.js';
import {
  ad,
  cards,
  dart,
  defense,
  dice,
  examrooms,
  hotel,
  lotto,
  openchat,
  personality,
} from '../../src/solvers/index.js';
import * as slow from './brute-force.js';
import { range, sum } from './brute-force.js';

const between = (min: number, max: number) => fc.integer({ min, max });
const listOf = <Item>(item: fc.Arbitrary<Item>, maxLength: number) =>
  fc.array(item, { minLength: 1, maxLength, size: 'max' });
const ascending = (one: number, other: number) => one - other;

test('dart: every legal game, throw by throw', () => {
  const throws = range(11).flatMap((base) =>
    Object.entries({ S: base, D: base * base, T: base * base * base }).flatMap(([bonus, points]) =>
      ['', '*', '#'].map((option) => ({ text: base + bonus + option, points, option })),
    ),
  );
  const wrong: string[] = [];
  let games = 0;
  for (const first of throws) {
    for (const second of throws) {
      for (const third of throws) {
        const scores: number[] = [];
        for (const { points, option } of [first, second, third]) {
          if (option === '*' && scores.length > 0) scores[scores.length - 1] *= 2;
          scores.push(option === '*' ? 2 * points : option === '#' ? 0 - points : points);
        }
        const game = first.text + second.text + third.text;
        const result = dart(game);
        const agrees = scores.every((score, index) => Object.is(result.throws[index].score, score));
        if (!agrees || !Object.is(result.answer, sum(scores))) wrong.push(game);
        games++;
      }
    }
  }
  expect({ games, wrong: wrong.slice(0, 5) }).toEqual({ games: 970_299, wrong: [] });
});

test('dart: a throw tells what was done to it', () => {
  expect(dart('10D#0T*3S').throws).toStrictEqual([
    { base: 10, bonus: 'D', power: 2, option: '#', doubledByNext: true, score: -200 },
    { base: 0, bonus: 'T', power: 3, option: '*', doubledByNext: false, score: 0 },
    { base: 3, bonus: 'S', power: 1, option: '', doubledByNext: false, score: 3 },
  ]);
});

test('dice: every roll, and the rule with its faces gives the roll back', () => {
  const shapes = {
    allSame: [0, 0, 0, 0],
    triple: [0, 0, 0, 1],
    twoPairs: [0, 0, 1, 1],
    onePair: [0, 0, 1, 2],
    allDifferent: [0, 1, 2, 3],
  };
  const rolls = range(6 ** 4).map((code) =>
    range(4).map((die) => (Math.floor(code / 6 ** die) % 6) + 1),
  );
  const results = rolls.map(([a, b, c, d]) => dice(a, b, c, d));
  expect(results.map(({ answer }) => answer)).toEqual(rolls.map(slow.dice));
  expect(
    results.map(({ rule, faces }) => shapes[rule].map((index) => faces[index]).sort()),
  ).toEqual(rolls.map((roll) => roll.toSorted()));
});

test('defense: the best of all ways to spend the passes, which its passes reach', () => {
  // In the larger units, waves lie on the end of the solver's first table and on both sides of it.
  const units = fc.constantFrom(1, 2 ** 14, 100_000);
  const check = (unit: number, soldiers: number, k: number, waves: number[]) => {
    const [n, enemy] = [soldiers * unit, waves.map((size) => size * unit)];
    const result = defense(n, k, enemy);
    const { answer, soldiersLeft, shortfall } = result;
    expect(answer).toBe(slow.defense(n, k, enemy));

    const passes = result.passes();
    const paid = range(answer).filter((wave) => !passes.includes(wave));
    expect([passes.length, paid.length]).toEqual([Math.min(k, answer), Math.max(answer - k, 0)]);
    expect(passes).toEqual(passes.toSorted(ascending));
    expect(soldiersLeft).toBe(n - sum(paid.map((wave) => enemy[wave])));
    expect(soldiersLeft).toBeGreaterThanOrEqual(0);
    expect(result.passes()).toEqual(passes);

    expect(shortfall === 0).toBe(answer === enemy.length);
    if (shortfall === 0) return;
    expect(slow.defense(n + shortfall - 1, k, enemy)).toBe(answer);
    expect(slow.defense(n + shortfall, k, enemy)).toBeGreaterThan(answer);
  };
  fc.assert(fc.property(units, between(1, 25), between(1, 4), listOf(between(1, 9), 10), check), {
    numRuns: 150,
  });
});

test('personality: the points of every letter, and ties to the earlier letter', () => {
  const pair = fc.constantFrom('RT', 'TR', 'CF', 'FC', 'JM', 'MJ', 'AN', 'NA');
  const check = (questions: [string, number][]) => {
    const survey = questions.map(([letters]) => letters);
    const choices = questions.map(([, choice]) => choice);
    const pointsOf = (letter: string) => slow.personalityPoints(letter, survey, choices);
    const indicators = ['RT', 'CF', 'JM', 'AN'].map(([one, other]) => ({
      letters: [one, other],
      points: [pointsOf(one), pointsOf(other)],
      winner: [one, other].sort().sort((a, b) => pointsOf(b) - pointsOf(a))[0],
    }));
    const answer = indicators.map(({ winner }) => winner).join('');
    expect(personality(survey, choices)).toStrictEqual({ answer, indicators });
  };
  fc.assert(fc.property(listOf(fc.tuple(pair, between(1, 7)), 15), check));
});

test('lotto: the extremes over every filling, and its filling reaches the best', () => {
  // Twelve numbers leave room for a ticket with no match at all.
  const pool = range(12, 34);
  const six = fc.shuffledSubarray(pool, { minLength: 6, maxLength: 6 });
  const check = (bought: number[], smudged: number[], winning: number[]) => {
    const ticket = bought.map((number, index) => (smudged.includes(index) ? 0 : number));
    const { answer, matches, unreadable, bestFilling } = lotto(ticket, winning);
    expect(answer).toEqual(slow.lotto(ticket, winning, pool));
    expect(unreadable).toBe(smudged.length);
    expect(slow.lottoRank(matches, winning)).toBe(answer[1]);

    const filled = [...ticket.filter(Boolean), ...bestFilling];
    expect([filled.length, new Set(filled).size]).toEqual([6, 6]);
    expect(slow.lottoRank(filled, winning)).toBe(answer[0]);
  };
  fc.assert(fc.property(six, fc.subarray(range(6)), six, check), { numRuns: 200 });
});

test('openchat: the same as rewriting the screen on every rename, in loose logs too', () => {
  const event = fc.tuple(
    fc.constantFrom('Enter', 'Leave', 'Change'),
    fc.constantFrom('0', '00', 'toString', '__proto__', 'Leave', '무지'),
    fc.constantFrom('Muzi', 'muzi', 'Jay G', '라이언  🦁', 'Leave 0', '$&'),
  );
  const check = (events: [string, string, string][]) => {
    const chains = new Map<string, string[]>();
    const record = events.map(([wanted, id, name]) => {
      const action = chains.has(id) ? wanted : 'Enter';
      if (action === 'Leave') return `Leave ${id}`;
      chains.set(id, [...(chains.get(id) ?? []), name]);
      return `${action} ${id} ${name}`;
    });
    const { answer, notices, users } = openchat(record);
    expect(answer).toEqual(slow.openchat(record));
    expect(users).toEqual(
      [...chains].map(([id, names]) => ({
        id,
        names: names.filter((name, index) => name !== names[index - 1]),
      })),
    );
    expect(notices.map(({ kind, user }) => `${kind} ${user.id}`)).toEqual(
      record
        .map((line) => line.split(' '))
        .filter(([action]) => action !== 'Change')
        .map(([action, id]) => `${action.toLowerCase()} ${id}`),
    );
  };
  fc.assert(fc.property(listOf(event, 20), check), { numRuns: 200 });
});

test('openchat: one who leaves without ever being named goes by the id', () => {
  expect(openchat(['Leave a', 'Leave b', 'Change b Neo'])).toMatchObject({
    answer: ['a님이 나갔습니다.', 'Neo님이 나갔습니다.'],
    users: [{ names: ['a'] }, { names: ['Neo'] }],
  });
});

test('examrooms: the best of all cuts, which its k - 1 cuts reach', () => {
  const tree = listOf(fc.tuple(between(1, 12), fc.nat()), 9).chain((rooms) =>
    fc.record({
      rooms: fc.constant(rooms),
      labels: fc.shuffledSubarray(range(rooms.length), { minLength: rooms.length }),
      k: between(1, rooms.length),
    }),
  );
  const property = fc.property(tree, ({ rooms, labels, k }) => {
    const num = rooms.map(([candidates]) => candidates);
    const links = rooms.map(() => [-1, -1]);
    const openSides: number[][] = [];
    for (const [index, room] of labels.entries()) {
      const [taken] = openSides.splice(rooms[index][1] % openSides.length, 1);
      if (taken) links[taken[0]][taken[1]] = room;
      openSides.push([room, 0], [room, 1]);
    }

    const result = examrooms(k, num, links);
    expect([result.answer, result.root]).toEqual([slow.examrooms(k, num, links), labels[0]]);

    const { groups, cuts } = result.split();
    const children = cuts.map(({ child }) => child);
    expect(cuts.filter(({ parent, child }) => links[parent].includes(child))).toHaveLength(k - 1);
    expect(groups.map((group) => group.rooms[0])).toEqual([labels[0], ...children]);
    expect(new Set(groups.map((group) => group.rooms.toSorted(ascending)))).toEqual(
      new Set(slow.parts(links, children)),
    );
    const sums = groups.map((group) => sum(group.rooms.map((room) => num[room])));
    expect(groups.map((group) => group.sum)).toEqual(sums);
    expect(Math.max(...sums)).toBe(result.answer);

    const fewest = range(num.length, 1).find(
      (count) => slow.examrooms(count, num, links) < result.answer,
    );
    expect(result.groupsNeeded(result.answer - 1)).toBe(fewest ?? Infinity);
  });
  fc.assert(property, { numRuns: 300 });
});

test.each([
  { fewest: 1, most: 3, numRuns: 30 },
  { fewest: 4, most: 5, numRuns: 4 },
  { fewest: 6, most: 6, numRuns: 1 },
])(
  'cards: $fewest to $most pairs take as few presses as can be, and they clear the board',
  (size) => {
    const cells = fc.shuffledSubarray(range(16), { minLength: 16 });
    const faces = fc.shuffledSubarray(range(6, 1), {
      minLength: size.fewest,
      maxLength: size.most,
    });
    const check = (order: number[], values: number[], r: number, c: number) => {
      const board = range(4).map((row) =>
        range(4).map((column) => values[order[4 * row + column] >> 1] ?? 0),
      );
      const { answer, pairs } = cards(board, r, c);
      expect(answer).toBe(slow.cards(board, [r, c]));
      expect(sum(pairs.map(({ presses }) => presses.length))).toBe(answer);

      let game: slow.Game = { board, cursor: [r, c] };
      for (const pair of pairs) {
        expect({ board: pair.board, cursor: pair.from }).toEqual(game);
        const route = pair.presses.map(({ key }) => (game = slow.press(game, key)).cursor);
        expect(pair.presses.map(({ cell }) => cell)).toEqual(route);
        expect(game.board.flat()).toEqual(
          pair.board.flat().map((card) => (card === pair.card ? 0 : card)),
        );
      }
      expect(sum(game.board.flat())).toBe(0);
    };
    fc.assert(fc.property(cells, faces, between(0, 3), between(0, 3), check), {
      numRuns: size.numRuns,
    });
  },
);

test('ad: the earliest best of all starts, with its total, ties and viewers', () => {
  const video = between(1, 70).chain((play) => {
    const viewing = fc.uniqueArray(between(0, play), { minLength: 2, maxLength: 2 });
    return fc.tuple(
      fc.constant(play),
      between(1, play),
      listOf(
        viewing.map((ends) => ends.sort(ascending)),
        6,
      ),
    );
  });
  const property = fc.property(video, ([play, length, viewings]) => {
    const totals = slow.adTotals(play, length, viewings);
    const total = Math.max(...totals);
    const start = totals.indexOf(total);
    const logs = viewings.map((ends) => ends.map(toClock).join('-'));
    expect(ad(toClock(play), toClock(length), logs)).toEqual({
      answer: toClock(start),
      start,
      end: start + length,
      total,
      ties: totals.filter((other) => other === total).length - 1,
      lastTie: totals.lastIndexOf(total),
      viewers: Int32Array.from(slow.adTotals(play, 1, viewings)),
    });
  });
  fc.assert(property, { numRuns: 300 });
});

test.each([
  ['00:00:00', 0],
  ['01:02:03', 3723],
  ['24:00:00', 86_400],
  ['99:59:59', 359_999],
])('clock: %s is %i seconds', (clock, seconds) => {
  expect([toSeconds(clock), toClock(seconds)]).toEqual([seconds, clock]);
});

test('hotel: the same as trying room after room, on both sides of 2^32', () => {
  const room = fc
    .tuple(fc.constantFrom(1, 2 ** 31 - 4, 2 ** 32 - 4, 2 ** 32 + 1, 1e12 - 100), between(0, 8))
    .map(sum);
  const check = (requests: number[]) => {
    const answer = slow.hotel(requests);
    const distances = answer.map((given, guest) => given - requests[guest]);
    const moved = distances.filter(Boolean).length;
    const guest = distances.indexOf(Math.max(...distances));
    const furthest = moved > 0 ? { guest, asked: requests[guest], given: answer[guest] } : null;
    expect(hotel(1e12, requests)).toEqual({ answer, moved, furthest });
  };
  fc.assert(fc.property(listOf(room, 40), check), { numRuns: 300 });
});

test('hotel: a guest who does not fit is given a room above k', () => {
  expect(hotel(5, [5, 5]).answer).toEqual([5, 6]);
});
