import type { ExamroomsArgs, ExamroomsGroup, ExamroomsResult } from '../../solvers/examrooms.js';
import { flatten } from '../../solvers/flat-tree.js';
import type { Language } from '../../text/language.js';
import { counted, grouped } from '../../text/numbers.js';
import {
  type Explanation,
  listing,
  type Say,
  type Section,
  series,
  SHOWN_LINES,
  speaking,
} from '../explanation.js';

const SHOWN_ROOMS = 12;
const SHOWN_STEPS = 8;

export function explain(
  args: ExamroomsArgs,
  result: ExamroomsResult,
  language: Language,
): Explanation {
  const say = speaking(language);
  const { answer } = result;
  const { groups, cuts } = result.split();
  const sums = listing(groups, (shown) =>
    shown.map((group, index) => {
      const mark = group.sum === answer && groups.length > 1 ? say(' ◀ largest', ' ◀ 최대') : '';
      return `${letterOf(index)}: ${describeGroup(group, args[1], say)}${mark}`;
    }),
  );
  const edges = cuts.map(({ parent, child }) => `${parent}–${child}`);
  const count = grouped(cuts.length);
  const cutEdges = {
    heading: say(cuts.length === 1 ? 'Cut edge' : `${count} cut edges`, `끊은 간선 ${count}개`),
    lines: [series(edges, SHOWN_LINES)],
  };
  const cap = grouped(answer - 1);
  return {
    headline: headline(answer, say),
    sections: [
      { heading: say('Groups', '그룹별 인원'), ...sums },
      ...(cuts.length > 0 ? [cutEdges] : []),
      {
        heading: say(`Why a cap of ${cap} fails`, `${cap}명 이하로는 안 되는 이유`),
        ...explainLowerCap(args, result, say),
      },
    ],
  };
}

export function headline(largest: number, say: Say): string {
  return say(
    `${counted(largest, 'candidate')} in the largest group`,
    `가장 큰 그룹 ${grouped(largest)}명`,
  );
}

/** Groups go by letters, since numbers already mean rooms and candidates. */
export function letterOf(group: number): string {
  const letter = String.fromCharCode('A'.charCodeAt(0) + (group % 26));
  return group < 26 ? letter : letterOf(Math.floor(group / 26) - 1) + letter;
}

function describeGroup({ rooms, sum }: ExamroomsGroup, num: number[], say: Say): string {
  if (rooms.length > SHOWN_ROOMS) {
    return say(
      `${grouped(sum)} (${grouped(rooms.length)} rooms, from room ${rooms[0]} down)`,
      `${grouped(sum)}명 (${rooms[0]}번과 그 아래 시험장, 모두 ${grouped(rooms.length)}곳)`,
    );
  }
  const total = added(rooms.map((room) => num[room]));
  return say(
    `${total} (${rooms.length === 1 ? 'room' : 'rooms'} ${rooms.join(', ')})`,
    `${total}명 (${rooms.join(', ')}번 시험장)`,
  );
}

function explainLowerCap(
  args: ExamroomsArgs,
  result: ExamroomsResult,
  say: Say,
): Omit<Section, 'heading'> {
  const [k, num] = args;
  const largest = grouped(result.answer);
  const room = num.indexOf(result.answer);
  if (room >= 0) {
    const reason = say(
      `Room ${room} alone has ${largest}, and a room cannot be divided.`,
      `${room}번 시험장에만 ${largest}명이 있고, 시험장 하나는 나눌 수 없습니다.`,
    );
    return { lines: [reason] };
  }
  if (k === 1) {
    const reason = say(
      `With one group, all ${largest} stay together.`,
      `그룹이 하나이므로 ${largest}명이 모두 한 그룹입니다.`,
    );
    return { lines: [reason] };
  }
  const cap = result.answer - 1;
  const needed = grouped(result.groupsNeeded(cap));
  const reason = say(
    `It takes ${needed} groups, and k is ${grouped(k)}. From the leaves up, a room and what still hangs below it force these cuts:`,
    `그룹이 ${needed}개 필요한데 ${grouped(k)}개로만 나눌 수 있습니다. 리프부터 올라가며 아래에 남은 인원을 더하면 다음과 같이 끊어야 합니다.`,
  );
  const forced = forcedCuts(args, cap);
  const steps = forced.slice(0, SHOWN_STEPS).map((cut) => describeCut(cut, cap, say));
  return { lines: [reason, ...steps], omitted: forced.length - steps.length };
}

/** A room that is over the cap with all that hangs below it. */
interface ForcedCut {
  room: number;
  /** The room's own candidates, then what each child brings up, the heaviest last. */
  loads: number[];
  /** Whether even the lighter of two children does not fit. */
  cutsBoth: boolean;
}

/** The solver's packing, step by step. The solver itself only counts, which keeps it quick. */
export function forcedCuts([, num, links]: ExamroomsArgs, cap: number): ForcedCut[] {
  const { node, weight, left, right } = flatten(num, links);
  const load = new Int32Array(node.length);
  const cuts: ForcedCut[] = [];
  for (let position = 1; position < node.length; position++) {
    const own = weight[position];
    const lighter = Math.min(load[left[position]], load[right[position]]);
    const heavier = Math.max(load[left[position]], load[right[position]]);
    load[position] = own + lighter + heavier;
    if (load[position] <= cap) continue;

    const cutsBoth = own + lighter > cap;
    load[position] = cutsBoth ? own : own + lighter;
    cuts.push({ room: node[position], loads: [own, lighter, heavier].filter(Boolean), cutsBoth });
  }
  return cuts;
}

function describeCut({ room, loads, cutsBoth }: ForcedCut, cap: number, say: Say): string {
  const [all, kept] = [loads, loads.slice(0, 2)].map((some) => `${added(some)} > ${grouped(cap)}`);
  const heaviest = grouped(loads[loads.length - 1]);
  return cutsBoth
    ? say(
        `Room ${room}: ${all}, and even ${kept}, so cut off both branches`,
        `${room}번: ${all}, 적은 쪽만 남겨도 ${kept} → 양쪽을 끊음`,
      )
    : say(
        `Room ${room}: ${all}, so cut off the branch of ${heaviest}`,
        `${room}번: ${all} → ${heaviest}명 쪽을 끊음`,
      );
}

function added(terms: number[]): string {
  const sum = grouped(terms.reduce((total, term) => total + term));
  return terms.length === 1 ? sum : `${terms.map(grouped).join(' + ')} = ${sum}`;
}
