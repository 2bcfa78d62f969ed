// Binary-search the cap on a group's size. To try a cap, work from the leaves up: a room keeps
// both of its children's groups if they fit, else the lighter, else neither. That makes the fewest
// groups, and the cap works if they are at most k.
// Cost: O(rooms × log(candidates)) time, O(rooms) memory.

import { flatten, type FlatTree } from './flat-tree.js';

export interface ExamroomsGroup {
  /** The room nearest the root comes first, and every room comes after its parent. */
  rooms: number[];
  sum: number;
}

export interface ExamroomsSplit {
  /** Exactly k. The root's group comes first, and every group comes after the one above it. */
  groups: ExamroomsGroup[];
  /** Exactly k - 1 edges: `cuts[i]` sets `groups[i + 1]` apart. */
  cuts: { parent: number; child: number }[];
}

export type ExamroomsArgs = [k: number, num: number[], links: number[][]];

export interface ExamroomsResult {
  answer: number;
  root: number;
  split(): ExamroomsSplit;
  /** The fewest groups of at most `cap` candidates each. Infinity if one room alone is over it. */
  groupsNeeded(cap: number): number;
}

export function examrooms(
  k: number,
  num: readonly number[],
  links: readonly (readonly number[])[],
): ExamroomsResult {
  const tree = flatten(num, links);
  const load = new Int32Array(tree.node.length);
  const total = num.reduce((sum, candidates) => sum + candidates);
  const largestRoom = num.reduce((most, candidates) => Math.max(most, candidates));
  const groupsNeeded = (cap: number): number =>
    cap < largestRoom ? Infinity : pack(tree, cap, load);

  let low = Math.max(largestRoom, Math.ceil(total / k));
  // Every group that is cut off is over (cap - largestRoom) / 2, so this cap makes under k cuts.
  let high = Math.min(total, largestRoom + Math.ceil((2 * total) / k));
  while (low < high) {
    const cap = Math.floor((low + high) / 2);
    if (groupsNeeded(cap) <= k) high = cap;
    else low = cap + 1;
  }
  return {
    answer: low,
    root: tree.node[num.length],
    split: () => split(tree, low, k),
    groupsNeeded,
  };
}

/** Counts the groups, and leaves in `load` what each room carries up to its parent. */
function pack({ weight, left, right }: FlatTree, cap: number, load: Int32Array): number {
  let groups = 1;
  for (let room = 1; room < weight.length; room++) {
    const own = weight[room];
    const both = own + load[left[room]] + load[right[room]];
    if (both <= cap) {
      load[room] = both;
      continue;
    }
    const lighter = own + Math.min(load[left[room]], load[right[room]]);
    load[room] = lighter <= cap ? lighter : own;
    groups += lighter <= cap ? 1 : 2;
  }
  return groups;
}

function split(tree: FlatTree, cap: number, k: number): ExamroomsSplit {
  const { node, weight, left, right } = tree;
  const load = new Int32Array(node.length);
  // The packing may need fewer than k groups. Any further cut will do: it only makes groups smaller.
  let spareCuts = k - pack(tree, cap, load);

  const root = node.length - 1;
  const groups: ExamroomsGroup[] = [{ rooms: [], sum: 0 }];
  const cuts: ExamroomsSplit['cuts'] = [];
  const groupOf = new Int32Array(node.length);
  for (let room = root; room > 0; room--) {
    const group = groups[groupOf[room]];
    group.rooms.push(node[room]);
    group.sum += weight[room];

    let carried = weight[room];
    const children = [left[room], right[room]].filter((child) => child > 0);
    for (const child of children.sort((one, other) => load[one] - load[other])) {
      carried += load[child];
      if (carried > cap || spareCuts-- > 0) {
        cuts.push({ parent: node[room], child: node[child] });
        groupOf[child] = groups.push({ rooms: [], sum: 0 }) - 1;
      } else {
        groupOf[child] = groupOf[room];
      }
    }
  }
  return { groups, cuts };
}
