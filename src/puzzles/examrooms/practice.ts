import type { TreeNode } from '../../drawing/picture.js';
import type { ExamroomsResult } from '../../solvers/examrooms.js';
import type { Practice } from '../puzzle.js';
import type { ExamroomsArgs } from './signature.js';
import { roomNodes } from './trees.js';
import { words } from './words.js';

export const practice: Practice<ExamroomsArgs, ExamroomsResult> = {
  task: {
    en: 'How small can the largest group be made?',
    ko: '가장 큰 그룹의 인원을 최소 몇 명으로 만들 수 있을까요?',
  },
  answerForm: { en: 'One number', ko: '숫자 하나' },
  // Neither the largest room nor an even share gives the answer.
  isWorthAsking: ([k, num], answer) =>
    answer > Math.max(...num) && answer > Math.ceil(num.reduce((sum, room) => sum + room) / k),
  show: (args, language) => [
    { heading: words[language].divide(args[0]), lines: outline(rootOf(args)), style: 'block' },
  ],
  picture: (args, language) => ({
    title: words[language].divide(args[0]),
    alt: words[language].questionAlt(args[1].length),
    figure: { kind: 'tree', root: rootOf(args) },
    legend: [{ text: words[language].legend.room }],
  }),
};

function rootOf(args: ExamroomsArgs): TreeNode {
  const children = args[2].flat();
  return roomNodes(args).filter((_, room) => !children.includes(room))[0];
}

function outline({ text, caption, children }: TreeNode): string[] {
  const below = children.flatMap((child, index) => {
    const [branch, trunk] = index === children.length - 1 ? ['└─ ', '   '] : ['├─ ', '│  '];
    return outline(child).map((line, row) => (row === 0 ? branch : trunk) + line);
  });
  return [`${text} (${caption})`, ...below];
}
