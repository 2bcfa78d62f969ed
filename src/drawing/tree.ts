import { hierarchy, type HierarchyPointNode, tree } from 'd3-hierarchy';
import { drawCut } from './marks.js';
import {
  around,
  fillBox,
  groupColour,
  line,
  MARGIN,
  outlineBox,
  PALETTE,
  type Part,
  type Pen,
  type Point,
  WIDTH,
  widthOf,
  write,
} from './pen.js';
import type { Tree, TreeNode } from './picture.js';

const NODE_HEIGHT = 31;
const LEVEL_HEIGHT = 54;
const WIDEST_SLOT = 96;

export function treePart({ root }: Tree): Part {
  const layout = tree<TreeNode>()
    .nodeSize([1, LEVEL_HEIGHT])
    .separation(() => 1);
  const top = layout(hierarchy(root));
  const nodes = top.descendants();
  const columns = nodes.map(({ x }) => x);
  const [first, last] = [Math.min(...columns), Math.max(...columns)];
  const slot = Math.min(WIDEST_SLOT, (WIDTH - 2 * MARGIN) / (last - first + 1));
  const centreOf = ({ x, y }: HierarchyPointNode<TreeNode>): Point => [
    WIDTH / 2 + (x - (first + last) / 2) * slot,
    y + NODE_HEIGHT / 2 + 14,
  ];

  return {
    height: top.height * LEVEL_HEIGHT + NODE_HEIGHT + 20,
    draw(pen) {
      const texts = nodes.flatMap(({ data }) => [
        widthOf(pen, data.text, 15),
        widthOf(pen, data.caption, 11),
      ]);
      const width = Math.min(slot - 7, Math.max(30, ...texts) + 10);
      for (const { source, target } of top.links()) {
        drawEdge(pen, centreOf(source), centreOf(target), target.data);
      }
      for (const node of nodes) drawNode(pen, node.data, centreOf(node), width);
      for (const node of nodes) {
        // A tag keeps to the side away from the edge that comes down to it.
        const side = node.parent && node.parent.x < node.x ? 1 : -1;
        const [x, y] = centreOf(node);
        drawTag(pen, node.data, [x + side * (width / 2 - 5), y - NODE_HEIGHT / 2 - 5]);
      }
    },
  };
}

function drawEdge(pen: Pen, parent: Point, child: Point, { isCutOff, group }: TreeNode): void {
  const from: Point = [parent[0], parent[1] + NODE_HEIGHT / 2];
  const to: Point = [child[0], child[1] - NODE_HEIGHT / 2];
  if (isCutOff) {
    line(pen, from, to, PALETTE.red, 1.5, [3, 3]);
    drawCut(pen, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]);
  } else {
    line(pen, from, to, groupColour(group), 2.5);
  }
}

function drawNode(pen: Pen, node: TreeNode, [x, y]: Point, width: number): void {
  const colour = groupColour(node.group);
  if (node.isRinged) {
    outlineBox(pen, around([x, y], width + 5, NODE_HEIGHT + 5), PALETTE.text, 9, 1.5);
  }
  fillBox(pen, around([x, y], width, NODE_HEIGHT), colour, 7);
  const style = { colour: PALETTE.background, width: width - 3 };
  write(pen, node.text, [x, y - 6], { ...style, size: 15 });
  write(pen, node.caption, [x, y + 8], { ...style, size: 11 });
}

function drawTag(pen: Pen, { tag, group }: TreeNode, corner: Point): void {
  if (tag === undefined) return;
  fillBox(pen, around(corner, 16), PALETTE.background, 8);
  outlineBox(pen, around(corner, 16), groupColour(group), 8, 1.5);
  write(pen, tag, corner, { size: 11, width: 13 });
}
