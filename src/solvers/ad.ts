// Mark +1 where a viewing starts and -1 where it ends: a running sum then gives the viewers of each
// second. Slide the advert along a second at a time, adding the second that it gains and taking
// away the one that it loses.
// Cost: O(logs + seconds) time, O(seconds) memory.

import { END_OFFSET, toClock, toSeconds } from './video-time.js';

/** Times are in seconds. */
export type AdArgs = [playTime: string, advTime: string, logs: string[]];

export interface AdResult {
  answer: string;
  /** The advert covers `start` up to, but not including, `end`. */
  start: number;
  end: number;
  /** The viewing time that falls inside the advert, summed over all viewers. */
  total: number;
  /** How many later starts reach the same total. */
  ties: number;
  /** The last start that reaches it: `start` itself where there is no tie. */
  lastTie: number;
  /** How many are watching in each second of the video. */
  viewers: Int32Array;
}

export function ad(playTime: string, advTime: string, logs: readonly string[]): AdResult {
  const viewers = countViewers(toSeconds(playTime), logs);
  const length = toSeconds(advTime);

  let watched = 0;
  for (let second = 0; second < length; second++) watched += viewers[second];

  let [start, total, ties, lastTie] = [0, watched, 0, 0];
  for (let second = 1; second + length <= viewers.length; second++) {
    watched += viewers[second + length - 1] - viewers[second - 1];
    if (watched < total) continue;
    lastTie = second;
    ties++;
    if (watched > total) {
      start = second;
      total = watched;
      ties = 0;
    }
  }
  return { answer: toClock(start), start, end: start + length, total, ties, lastTie, viewers };
}

function countViewers(seconds: number, logs: readonly string[]): Int32Array {
  const viewers = new Int32Array(seconds + 1);
  for (let index = 0; index < logs.length; index++) {
    viewers[toSeconds(logs[index])]++;
    viewers[toSeconds(logs[index], END_OFFSET)]--;
  }
  for (let second = 1; second < seconds; second++) viewers[second] += viewers[second - 1];
  return viewers.subarray(0, seconds);
}
