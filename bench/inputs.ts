// Seeded inputs of the largest legal size: a random one for each puzzle, and awkward ones.

import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { toClock } from '../src/solvers/video-time.js';

export type Between = (low: number, high: number) => number;

export function seeded(): Between {
  const generator = xoroshiro128plus(2018);
  return (low, high) => uniformInt(generator, low, high);
}

export function list<Item>(length: number, make: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => make(index));
}

function shuffled(length: number, between: Between): number[] {
  const order = list(length, (index) => index);
  for (let index = length - 1; index > 0; index--) {
    const other = between(0, index);
    [order[index], order[other]] = [order[other], order[index]];
  }
  return order;
}

const VIDEO = 359_999;

export function viewings(
  count: number,
  between: Between,
  latestStart = VIDEO - 1,
  earliestEnd = 1,
): string[] {
  return list(count, () => {
    const start = between(0, latestStart);
    return `${toClock(start)}-${toClock(between(Math.max(start + 1, earliestEnd), VIDEO))}`;
  });
}

/** A consistent log: whoever is outside enters, and whoever is inside leaves or renames. */
export function records(count: number, users: number, between: Between): string[] {
  const inside = new Set<string>();
  return list(count, () => {
    const id = `uid${between(1, users)}`;
    const name = `Muzi${between(1, 999_999)}`;
    if (inside.size < inside.add(id).size) return `Enter ${id} ${name}`;
    if (between(0, 1)) return `Change ${id} ${name}`;
    inside.delete(id);
    return `Leave ${id}`;
  });
}

/** Each room in turn hangs from one of the open sides: the last `reach` of them, at random. */
function tree(k: number, reach: number, between: Between): unknown[] {
  const links = list(10_000, () => [-1, -1]);
  const openSides: number[][] = [];
  for (const room of shuffled(links.length, between)) {
    if (openSides.length > 0) {
      const [[parent, side]] = openSides.splice(-between(1, Math.min(reach, openSides.length)), 1);
      links[parent][side] = room;
    }
    openSides.push([room, 0], [room, 1]);
  }
  return [k, links.map(() => between(1, 10_000)), links];
}

function board(cells: number[]): number[][] {
  return list(4, (row) =>
    cells.slice(4 * row, 4 * row + 4).map((cell) => (cell < 12 ? (cell % 6) + 1 : 0)),
  );
}

const INPUTS: Record<string, Record<string, (between: Between) => unknown[]>> = {
  defense: {
    random: (between) => [1e9, 500_000, list(1e6, () => between(1, 1e6))],
    'random, all held': (between) => [1e9, 500_000, list(1e6, () => between(1, 4000))],
    'ascending waves': () => [1e9, 500_000, list(1e6, (wave) => wave + 1)],
    'descending waves': () => [1e9, 500_000, list(1e6, (wave) => 1e6 - wave)],
    'ascending, all held': () => [1e9, 500_000, list(1e6, (wave) => (wave >> 7) + 1)],
  },
  ad: {
    random: (between) => ['99:59:59', '10:00:00', viewings(300_000, between)],
    'long viewings': (between) => [
      '99:59:59',
      '50:00:00',
      viewings(300_000, between, 3600, VIDEO - 3600),
    ],
  },
  cards: {
    random: (between) => [board(shuffled(16, between)), 1, 2],
    'three full rows': () => [board(list(16, (cell) => cell)), 3, 3],
  },
  examrooms: {
    'random, k = 100': (between) => tree(100, Infinity, between),
    'random, k = 3,000': (between) => tree(3000, Infinity, between),
    'one long chain, k = 2': (between) => tree(2, 2, between),
    'one long chain, k = 100': (between) => tree(100, 2, between),
  },
  hotel: {
    random: (between) => [1e12, list(200_000, () => between(1, 1e12))],
    crowded: (between) => [1e12, list(200_000, () => between(1, 100_000))],
    'one long chain': () => [1e12, list(200_000, (guest) => 1e11 + (guest % 199_999))],
    'one room for all': () => [1e12, list(200_000, () => 1)],
  },
  openchat: {
    random: (between) => [records(100_000, 10_000, between)],
    'all different users': () => [list(100_000, (user) => `Enter uid${user} Muzi${user}`)],
    'one user': (between) => [records(100_000, 1, between)],
  },
};

export const inputNames = (puzzle: string): string[] => Object.keys(INPUTS[puzzle]);

/** The arguments, as one JSON array. */
export const inputJson = (puzzle: string, name: string): string =>
  JSON.stringify(INPUTS[puzzle][name](seeded()));

/** The arguments as a file: a literal each, with commas between. */
export const inputFile = (puzzle: string, name: string): Buffer =>
  Buffer.from(inputJson(puzzle, name).slice(1, -1));
