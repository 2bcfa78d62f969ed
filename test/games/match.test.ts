import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cards } from '../../src/games/cards.js';
import { darts } from '../../src/games/darts.js';
import { advance, openMatch, standings } from '../../src/games/match.js';

const people = ['Ryan', 'Muzi', 'Neo'].map((name, id) => ({ id: `${id}`, name }));
const open = (terms = {}) =>
  openMatch({ game: 'darts', language: 'en', starter: people[0], secret: 'a', ...terms }, 0);
const throwBy = (match, by, seen = match.version, now = 1000 * match.version) =>
  advance(match, { kind: 'move', by, move: 'risky', seen }, now);

test('a move counts once, if its player had seen their last, whatever the others did', () => {
  const presses = fc.array(fc.record({ who: fc.nat(2), lag: fc.nat(3) }), { maxLength: 20 });
  fc.assert(
    fc.property(presses, (all) => {
      const history = [open()];
      const throwsOf = (match, by) =>
        match.players.find(({ id }) => id === by.id)?.state.length ?? 0;
      for (const { who, lag } of all) {
        const [by, match] = [people[who], history.at(-1)];
        const seen = history.at(-1 - lag) ?? history[0];
        if (throwsOf(match, by) === 3) continue;
        const next = throwBy(match, by, seen.version);
        const counts = throwsOf(seen, by) === throwsOf(match, by);
        expect(people.map((one) => throwsOf(next, one) - throwsOf(match, one))).toEqual(
          people.map((one) => Number(counts && one === by)),
        );
        expect(throwBy(next, by, seen.version)).toBe(next);
        history.push(next);
      }
    }),
  );
});

test('the same move twice in a moment counts once, but for a key at cards', () => {
  const movesAfter = (game, presses) =>
    presses.reduce(
      (match, [move, now]) =>
        advance(match, { kind: 'move', by: people[0], move, seen: match.version }, now),
      open({ game }),
    ).players[0].moves;
  const twice = (game, move, gap) =>
    movesAfter(game, [
      [move, 0],
      [move, gap],
    ]);
  expect([twice('darts', 'safe', 150), twice('darts', 'safe', 400)]).toEqual([1, 2]);
  expect(
    movesAfter('darts', [
      ['safe', 0],
      ['risky', 150],
    ]),
  ).toBe(2);
  expect(twice('cards', cards.moves[0], 150)).toBe(2);
});

test('luck follows the secret, the seat and the move, or else the seed', () => {
  const luck = (terms) => {
    const match = [0, 0, 0, 1, 1, 1].reduce((last, who) => throwBy(last, people[who]), open(terms));
    return match.players.map(({ state }) => state.map(({ hit }) => hit));
  };
  const [first, second] = luck({});
  expect(first).not.toEqual(second);
  expect(new Set(first).size).toBe(3);
  expect(luck({ secret: 'b' })).not.toEqual(luck({}));
  expect(luck({ seed: 0, secret: 'b' })).toEqual(luck({ seed: 0 }));
  expect(luck({ seed: 1 })).not.toEqual(luck({ seed: 0 }));
});

test('a move puts off the end, and one that comes too late is not played', () => {
  const moved = throwBy(open(), people[1], 0, 599_999);
  expect(advance(moved, { kind: 'wait' }, 1_199_998)).toBe(moved);
  expect(throwBy(moved, people[2], 1, 1_199_999)).toMatchObject({
    ending: 'idle',
    players: moved.players,
  });
});

test('equal scores share a rank, and who has not thrown has none', () => {
  const players = ['2D', '1S#', '4S', '', '3S'].map((hit) => ({
    state: [{ hit }],
    moves: hit.length,
  }));
  const ranked = standings({ ...open(), players }, darts).map(({ score, rank }) => [score, rank]);
  expect(ranked).toEqual([
    [4, 1],
    [4, 1],
    [3, 3],
    [-1, 4],
  ]);
});
