import { expect, test } from 'vitest';
import { shownIn } from '../../src/replay/notices.js';
import { planReplay } from '../../src/replay/plan.js';
import { estimate, inRhythm } from '../../src/replay/timing.js';
import { times } from './logs.js';

function planAt(clockTimes: string[], tempo) {
  const events = clockTimes.map((time) => ({
    kind: 'enter',
    nickname: 'Muzi',
    time: `2026-03-09 ${time}`,
  }));
  return inRhythm(planReplay({ events }, 'history', 'en')!, shownIn({ events }, 'history'), tempo);
}
const pausesOf = ({ steps }) => steps.slice(0, -1).map(({ rhythm }) => rhythm.pause);

test('speed divides each gap, cuts a long one to 10 seconds, and never goes below the pace', () => {
  const moments = ['09:00:00', '09:00:02', '09:00:02', '09:00:32', '23:00:00', '22:00:00'];
  expect(pausesOf(planAt(moments, { paceMs: 0, speed: 10 }))).toEqual([200, 0, 3000, 10_000, 0]);
  expect(pausesOf(planAt(moments, { paceMs: 500, speed: 10 }))).toEqual([
    500, 500, 3000, 10_000, 500,
  ]);
  expect(estimate(planAt(moments, { paceMs: 0, speed: 10 }), 0)).toBe(13_200);
});

test('the estimate knows that Discord slows a burst down, and is rested after a lull', () => {
  const bursts = [...times(15, () => '09:00:00'), ...times(15, () => '12:00:00')];
  expect(estimate(planAt(bursts, { paceMs: 0, speed: 60 }), 0)).toBe(30_000);
  expect(estimate(planAt(bursts, { paceMs: 0 }), 0)).toBe(25_000);
});

test('where notices share messages, a message waits for its first notice', () => {
  const moments = times(400, (minute) => new Date(minute * 60_000).toISOString().slice(11, 19));
  expect(pausesOf(planAt(moments, { paceMs: 0, speed: 60 }))).toEqual(times(199, () => 2000));
});
