import type { ChatLog } from './chat-log.js';
import { censusOf } from './people.js';

const MAX_POINTS = 200;

export interface Occupancy {
  /** An export does not say who was inside before it began, so it gives the change since then. */
  isRelative: boolean;
  /** In order, from before the first event to after the last, with the highest and the lowest. */
  points: { events: number; inside: number; time?: string }[];
}

/** How many were inside, at no more than 200 moments. */
export function occupancyOf(log: ChatLog, { headCounts } = censusOf(log)): Occupancy {
  const { format, events } = log;
  let [highest, lowest] = [0, 0];
  headCounts.forEach((count, moment) => {
    if (count > headCounts[highest]) highest = moment;
    if (count < headCounts[lowest]) lowest = moment;
  });
  const gaps = MAX_POINTS - 3;
  const even = Array.from({ length: gaps + 1 }, (_, n) => Math.round((n * events.length) / gaps));
  const moments = [...new Set([...even, highest, lowest])].sort((one, other) => one - other);
  return {
    isRelative: format !== 'puzzle',
    points: moments.map((moment) => ({
      events: moment,
      inside: headCounts[moment],
      time: events[Math.max(0, moment - 1)].time,
    })),
  };
}
