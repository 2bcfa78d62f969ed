import { expect, test } from 'vitest';
import { packDraft, packLog, unpack } from '../../src/replay/packing.js';
import { logOf, times } from './logs.js';

test('a log and a draft come back whole, over many lines and pieces', () => {
  const log = logOf(times(15_000, (n) => `Enter ${n % 14_000} "${Math.sin(n)}\\무`));
  log.events[4321] = { kind: 'kick', nickname: 'a\nb\0', id: '', time: '2026-03-09' };
  const draft = { log, findings: [], moreFindings: 2, histories: [{ en: 'a\nb', ko: '' }] };
  const pieces = packDraft(draft);
  expect(pieces.length).toBeGreaterThan(1);
  expect(JSON.parse(JSON.stringify([unpack(pieces), unpack(packLog(log))]))).toEqual([draft, log]);
});
