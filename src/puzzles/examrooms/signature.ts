import { type Breach, integer, list, type Signature } from '../../input/signature.js';
import { problems } from './problems.js';

export type ExamroomsArgs = [k: number, num: number[], links: number[][]];

const MAX_ROOMS = 10_000;

export const signature: Signature<ExamroomsArgs> = {
  parameters: [
    { name: 'k', shape: integer(1, MAX_ROOMS) },
    { name: 'num', shape: list(integer(1, 10_000), 1, MAX_ROOMS) },
    { name: 'links', shape: list(list(integer(-1, MAX_ROOMS - 1), 2), 1, MAX_ROOMS) },
  ],
  result: integer(),
  check([k, { length: rooms }, links]) {
    if (links.length !== rooms)
      return { reason: problems.linkCount(rooms, links.length), path: [2] };
    if (k > rooms) return { reason: problems.tooManyGroups(k, rooms), path: [0] };
    return checkTree(links);
  },
};

function checkTree(links: number[][]): Breach | undefined {
  const parents = new Map<number, number>();
  for (const [room, children] of links.entries()) {
    for (const [side, child] of children.entries()) {
      if (child === -1) continue;
      const path = [2, room, side];
      if (child >= links.length) return { reason: problems.noSuchRoom(child, links.length), path };
      if (parents.has(child)) return { reason: problems.twoParents(child), path };
      parents.set(child, room);
    }
  }

  const rooms = [...links.keys()];
  const roots = rooms.filter((room) => !parents.has(room));
  if (roots.length > 1) return { reason: problems.twoRoots(roots[0], roots[1]), path: [2] };
  const reached = new Set([-1, ...roots]);
  for (const room of reached) links[room]?.forEach((child) => reached.add(child));
  const stray = rooms.find((room) => !reached.has(room));
  return stray === undefined ? undefined : { reason: problems.cycle(stray), path: [2, stray] };
}
