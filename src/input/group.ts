export type Item = number | string | Group;

/** A list as it was typed. Positions are kept beside the items: a file holds up to a million. */
export interface Group {
  items: Item[];
  /** Where in the text each item starts. */
  starts: Int32Array;
  start: number;
  /** The names given to items (`k=3`), and the index of the item that follows each. */
  labels: { name: string; index: number; start: number }[];
}

/** The values in a text, and the indexes at which its outermost level is divided. */
export interface Scanned {
  root: Group;
  /** By a line end, `/` or `; `. */
  lineBreaks: number[];
  /** By a tab or `|`. */
  cellBreaks: number[];
  /** By one separator twice over, of which the second is at `offset`. */
  gaps: { index: number; offset: number }[];
}

/** The items that make up each argument, and the result that was given with them, if any. */
export interface Arrangement {
  args: Group[];
  result?: Group;
}

const NO_STARTS = new Int32Array();

export function emptyGroup(start: number): Group {
  return { items: [], starts: NO_STARTS, start, labels: [] };
}

export function isGroup(item: Item | undefined): item is Group {
  return typeof item === 'object';
}

export function sliceGroup(group: Group, from: number, to = group.items.length): Group {
  return {
    items: group.items.slice(from, to),
    starts: group.starts.subarray(from, to),
    start: group.starts[from] ?? group.starts.at(-1) ?? group.start,
    labels: [],
  };
}

/** The items of a group whose indexes pass the test. */
export function pickFrom(group: Group, isPicked: (index: number) => boolean): Group {
  const picks = group.starts.map((_, index) => Number(isPicked(index)));
  const starts = group.starts.filter((_, index) => picks[index]);
  const items = group.items.filter((_, index) => picks[index]);
  return { items, starts, start: starts[0] ?? group.start, labels: [] };
}

/** The pieces of a group, cut before each of `indexes`. */
export function splitGroup(group: Group, indexes: number[]): Group[] {
  return [0, ...indexes].map((from, piece) => sliceGroup(group, from, indexes[piece]));
}

/** The group without brackets that only surround the whole of it. */
export function innermost(group: Group): Group {
  const [first] = group.items;
  const isWrapper = group.items.length === 1 && group.labels.length === 0 && isGroup(first);
  return isWrapper ? innermost(first) : group;
}
