import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readLogText } from '../../src/chatlog/index.js';
import { select } from '../../src/chatlog/select/index.js';
import { transcriptOf, VIEWS } from '../../src/replay/notices.js';
import { defaultView, planReplay, spread } from '../../src/replay/plan.js';
import { openchat } from '../../src/solvers/index.js';
import { escapeMarkdown } from '../../src/text/escape.js';
import { example, logOf, times } from './logs.js';

const official = readLogText(
  'Enter uid1234 Muzi Enter uid4567 Prodo Leave uid1234 Enter uid1234 Prodo Change uid4567 Ryan',
);

/** The lines of a channel that is as strict as Discord, after the plan has run. */
function apply(plan) {
  const channel: string[] = [];
  const isLegal = ({ kind, message, content, notices }) => {
    const isInTurn = kind === 'post' ? message === channel.length : message < channel.length;
    const isNew = channel[message] !== content;
    channel[message] = content;
    const fits = content.length <= 2000 && content === content.trim() && content !== '';
    return isInTurn && isNew && fits && notices >= channel.length;
  };
  expect(plan.steps.filter((step) => !isLegal(step))).toEqual([]);
  const lines = channel.flatMap((content) => content.split('\n'));
  expect([plan.messages, plan.notices]).toEqual([channel.length, lines.length]);
  return lines;
}

describe('views', () => {
  it('live posts the name of the moment and edits on a rename', () => {
    const { steps } = planReplay(official, 'live', 'en')!;
    expect(steps.map((step) => Object.values(step).join(' '))).toEqual([
      'post 0 Muzi joined. 1',
      'post 1 Prodo joined. 2',
      'post 2 Muzi left. 3',
      'edit 0 Prodo joined. 3',
      'edit 2 Prodo left. 3',
      'post 3 Prodo joined. 4',
      'edit 1 Ryan joined. 4',
    ]);
  });

  it('history keeps old names, and shows renames and times', async () => {
    expect(transcriptOf(official, 'history', 'ko').slice(2)).toEqual([
      'Muzi님이 나갔습니다.',
      'Muzi님이 Prodo님으로 닉네임을 바꿨습니다.',
      'Prodo님이 들어왔습니다.',
      'Prodo님이 Ryan님으로 닉네임을 바꿨습니다.',
    ]);
    const lines = apply(planReplay(await example('kakaotalk-ko.txt'), 'history', 'ko'));
    expect(lines).toContain('2025-04-07 20:12 · 족보판매님을 내보냈습니다.');
    expect(lines).toContain('2025-04-08 09:15 · 메모장님이 초대되었습니다.');
  });

  it('ends a part of a log with the names that the whole ends with', () => {
    const whole = logOf(['2026-03-09T10:00:00 Enter a Muzi', '2026-03-10T10:00:00 Change a Con']);
    const { log } = select(whole, { to: '2026-03-09' });
    expect(VIEWS.map((view) => apply(planReplay(log, view, 'en')))).toEqual([
      ['Con joined.'],
      ['Con joined.'],
      ['2026-03-09 10:00:00 · Muzi joined.'],
    ]);
  });

  it('escapes what a nickname and its sentence make together', () => {
    const log = logOf(['Enter a 1.', 'Enter b \u202e # @here']);
    expect(apply(planReplay(log, 'final', 'en'))).toEqual(['1\\. joined.', '\\# \\@here joined.']);
  });

  it('defaults to history for an export, and to live up to 500 requests', async () => {
    const requests = (count) => logOf(times(count, (n) => `${n ? 'Change' : 'Enter'} u N${n}`));
    const logs = [await example('kakaotalk-en.txt'), requests(500), requests(501)];
    expect(logs.map((log) => defaultView(log, 'ko').view)).toEqual(['history', 'live', 'final']);
  });

  it('ends as its transcript, which in live and final is the answer of the puzzle', () => {
    const unit = fc.constantFrom(...Array.from('a1.*_#@ 무😀'));
    const name = fc.string({ unit, maxLength: 32, size: 'max' }).map((it) => it.trim() || 'x');
    const record = fc
      .tuple(fc.constantFrom('Enter', 'Leave', 'Change'), fc.nat(5), name)
      .map(([action, id, it]) => (action === 'Leave' ? `Leave ${id}` : `${action} ${id} ${it}`));
    const crowd = fc.oneof(fc.constant(0), fc.nat(400));
    fc.assert(
      fc.property(fc.array(record, { maxLength: 30 }), crowd, (some, others) => {
        const records = [
          ...some.flatMap((it, n) => [it, ...times(others >> 3, (m) => `Enter u${n}-${m} x`)]),
          ...times(6, (id) => `Enter ${id} last${id % 2}`),
        ];
        const log = logOf(records);
        for (const view of VIEWS) {
          const transcript = transcriptOf(log, view, 'ko');
          expect(apply(planReplay(log, view, 'ko'))).toEqual(transcript.map(escapeMarkdown));
          if (view !== 'history') expect(transcript).toEqual(openchat(records).answer);
        }
      }),
      { numRuns: 60 },
    );
  });
});

describe('size', () => {
  const sizesOf = (ends) => ends.map((end, index) => end - (ends[index - 1] ?? 0));

  it('spreads evenly over 200 messages', () => {
    const sizes = (count) => sizesOf(spread(times(count, () => 20)));
    expect(sizes(200)).toEqual(times(200, () => 1));
    expect(sizes(201)).toEqual([2, ...times(199, () => 1)]);
    expect(sizes(19_000)).toEqual(times(200, () => 95));
    expect(sizes(19_001)).toHaveLength(201);
  });

  it('uses a 201st message only when 200 cannot hold the lines', () => {
    const widths = [...times(3000, () => 9), ...times(3600, () => 99)];
    const ends = spread(widths);
    expect([ends.length, ends.at(-1)]).toEqual([200, widths.length]);
    const lengths = ends.map((end, index) =>
      widths.slice(ends[index - 1] ?? 0, end).reduce((sum, width) => sum + width + 1, -1),
    );
    expect(Math.max(...lengths)).toBeLessThanOrEqual(2000);
  });

  it('lets two lines share a message up to 2,000 characters, and not one more', () => {
    const messagesFor = (width) => spread(times(400, (line) => (line % 2 ? width : 1000))).length;
    expect([999, 1000].map(messagesFor)).toEqual([200, 400]);
  });

  it('leaves room for the widest name to come, though it is not the last', () => {
    const records = [...times(6000, () => 'Enter u a'), `Change u ${'*'.repeat(32)}`, 'Change u b'];
    const lines = apply(planReplay(logOf(records), 'live', 'ko'));
    expect(lines).toEqual(times(6000, () => 'b님이 들어왔습니다.'));
  });

  it("replays the puzzle's largest log in final, even if every letter needs escaping", () => {
    const events = times(100_000, (id) => ({ kind: 'enter', id, nickname: '*'.repeat(10) }));
    const plan = planReplay({ ...official, events }, 'final', 'ko');
    expect([plan?.messages, plan?.notices]).toEqual([1563, 100_000]);
  });

  it('plans 2,000 requests and no more', () => {
    const renames = (count) => logOf(times(count, (n) => `${n ? 'Change' : 'Enter'} u N${n}`));
    expect(planReplay(renames(2000), 'live', 'en')?.steps).toHaveLength(2000);
    expect(planReplay(renames(2001), 'live', 'en')).toBeUndefined();
  });
});
