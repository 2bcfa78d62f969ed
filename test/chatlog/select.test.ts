import { describe, expect, it } from 'vitest';
import { censusOf } from '../../src/chatlog/census.js';
import { readLogText } from '../../src/chatlog/index.js';
import { secondsOf, timeAt } from '../../src/chatlog/moments.js';
import { readPeriod } from '../../src/chatlog/select/dates.js';
import { anonymise, select, stretchOf } from '../../src/chatlog/select/index.js';
import { simulate } from '../../src/chatlog/simulate/index.js';
import { transcriptOf } from '../../src/replay/notices.js';

function refusalOf(job) {
  try {
    job();
  } catch (error) {
    return error.grounds.reason.en;
  }
  throw new Error('It was not refused');
}

describe('a typed date', () => {
  const span = { start: secondsOf('2026-02-20'), end: secondsOf('2026-06-01') };
  const read = (text) => {
    const { start, end } = readPeriod(text, span);
    return [timeAt(start), end - start];
  };
  const all = (texts) => texts.split('|').map((text) => text.trim());

  it.each(
    all(`2026-03-09 | 2026.3.9 | 2026. 3. 9. | 2026/03/09 | 20260309 | 260309 | 26.3.9 | 0309 | 3/9
      | 2026년 3월 9일 | 26년3월9일 | 3월 9일 | 3월 9일 월요일 | 2026.03.09 (월) | 3월 9일부터 | ３월 ９일
      | March 9 | 9 March 2026 | Mar. 9th, 2026 | Monday, March 9, 2026 | the 9th of March | 9-Mar-26
      | 2026-Mar-09 | 9mar`),
  )('%s is that day', (text) => expect(read(text)).toEqual(['2026-03-09 00:00:00', 86_400]));

  it.each(
    all(`2026-03-09 23:30 | 2026-03-09T23:30 | 3월 9일 오후 11시 30분 | 3월 9일 밤 11시 반 | 3/9 23:30
      | Monday the 9th of March, 2026, at 11:30 PM
      | 2026. 3. 9. 오후 11:30 | March 9 at 11:30 PM | 11:30pm, March 9, 2026 | March 9 11.30pm | Mar 9 11:30\u202fp.m.`),
  )('%s is that minute', (text) => expect(read(text)).toEqual(['2026-03-09 23:30:00', 60]));

  it.each([
    ['2026-03-09 23:56:14', '2026-03-09 23:56:14', 1],
    ['March 9 12am', '2026-03-09 00:00:00', 60],
    ['March 9 noon', '2026-03-09 12:00:00', 60],
    ['3월 9일 오후 12시', '2026-03-09 12:00:00', 60],
    ['3월 9일 밤 12시', '2026-03-10 00:00:00', 60],
    ['25/03/2026', '2026-03-25 00:00:00', 86_400],
    ['03/25/2026', '2026-03-25 00:00:00', 86_400],
    ['04/04/2026', '2026-04-04 00:00:00', 86_400],
    ['4월', '2026-04-01 00:00:00', 30 * 86_400],
    ['April 2026', '2026-04-01 00:00:00', 30 * 86_400],
    ['2026', '2026-01-01 00:00:00', 365 * 86_400],
    ['December 25', '2025-12-25 00:00:00', 86_400],
  ])('%s begins at %s', (text, ...period) => expect(read(text)).toEqual(period));

  it.each([
    ['03/04/2026', 'could be 2026-04-03 or 2026-03-04'],
    ['03/09/2026', 'could be 2026-09-03 or 2026-03-09'],
    ['3/4', 'could be 2026-03-04 or 2026-04-03'],
    ['9일', 'could be 2026-03-09 or 2026-04-09'],
    ['23:30', 'could be 2026-02-20 23:30 or 2026-02-21 23:30'],
    ...all(
      '2026-02-30 | 2026-13-01 | March 32 | 3월 9일 25:00 | 3/9 10:61 | 3/9 13:00 am | 3월 0일',
    ).map((text) => [text, 'no such date']),
    ...all(
      'yesterday | Marhc 9 | 2026년 9일 | 3월 10:00 | 2026-03-09T10:00Z | 3/9 10:00 11:00 | , | March 9-10 | March 9 23',
    ).map((text) => [text, 'cannot be read']),
  ])('%s is refused: %s', (text, reason) => expect(refusalOf(() => read(text))).toContain(reason));

  it('has the month first when it is typed in Korean', () => {
    const startOf = (text) => timeAt(readPeriod(text, span, { typedIn: 'ko' }).start).slice(0, 10);
    expect(['3/4', '3.4', '26.3.4', '4 March'].map(startOf)).toEqual(Array(4).fill('2026-03-04'));
    expect(refusalOf(() => startOf('03/04/2026'))).toContain('could be');
  });

  it('needs its year where the log holds it twice', () => {
    const years = { start: secondsOf('2025-01-01'), end: span.end };
    expect(refusalOf(() => readPeriod('March 9', years))).toContain('2025-03-09 or 2026-03-09');
  });
});

const log = {
  format: 'puzzle',
  messages: 0,
  warnings: [],
  events: [
    { kind: 'enter', id: 'a', nickname: 'Muzi', time: '2026-03-08 23:59:59' },
    { kind: 'enter', id: 'b', nickname: 'Neo', time: '2026-03-09 00:00:00' },
    { kind: 'leave', id: 'a', nickname: 'Muzi', time: '2026-03-09 10:30:59' },
    { kind: 'leave', id: 'b', nickname: 'Neo', time: '2026-03-09 23:59:59' },
    { kind: 'enter', id: 'a', nickname: 'Prodo', previous: 'Muzi', time: '2026-03-10 00:00:00' },
    { kind: 'rename', id: 'a', nickname: 'Ryan', previous: 'Prodo', time: '2026-03-11 09:00:00' },
  ],
};
const indexes = (selection, whole = log) =>
  select(whole, selection).log.events.map((event) => whole.events.indexOf(event));
const withTimes = (timeOf) => ({
  ...log,
  events: log.events.map((event, index) => ({ ...event, time: timeOf(event.time, index) })),
});

describe('a period', () => {
  it('includes the whole of its last day or minute', () => {
    expect(indexes({ from: '3월 9일', to: '3월 9일' })).toEqual([1, 2, 3]);
    expect(indexes({ to: 'March 9 10:30' })).toEqual([0, 1, 2]);
    expect(indexes({ from: '2026-03-10', to: ' ' })).toEqual([4, 5]);
  });

  it('ends on the day that it began, if only a time is given', () => {
    expect(indexes({ from: 'March 9 9am', to: '11am' })).toEqual([2]);
    expect(indexes({ from: 'March 9 11pm', to: '1am' })).toEqual([3, 4]);
    expect(indexes({ from: 'March 9 11pm', to: '11:59' })).toEqual([3]);
    expect(indexes({ from: '3월 9일 오후 11시', to: '11시 59분' })).toEqual([3]);
  });

  it('keeps the names that the whole log comes to', () => {
    const part = select(log, { from: '2026-03-09', to: '2026-03-09' }).log;
    expect(transcriptOf(part, 'final', 'en')).toEqual(['Neo joined.', 'Ryan left.', 'Neo left.']);
    expect(transcriptOf(part, 'history', 'en')[1]).toBe('2026-03-09 10:30:59 · Muzi left.');
    const { isRelative, points } = censusOf(part).occupancy;
    expect([isRelative, points.map(({ inside }) => inside)]).toEqual([true, [0, 1, 0, -1]]);
  });

  it('says what the log covers when it is empty or backwards', () => {
    const span = 'The log runs from 2026-03-08 23:59:59 to 2026-03-11 09:00:00.';
    expect(refusalOf(() => select(log, { from: 'April 1' }))).toBe(
      `Nothing happens in that period. ${span}`,
    );
    expect(refusalOf(() => select(log, { from: 'March 10', to: 'March 9' }))).toBe(
      `The period ends before it begins. ${span}`,
    );
  });

  it('says so where the log lacks times, times of day, or some dates', () => {
    expect(
      refusalOf(() =>
        select(
          withTimes(() => undefined),
          { to: '2026' },
        ),
      ),
    ).toContain('no dates or times');
    const days = withTimes((time) => time.slice(0, 10));
    const selection = { from: '3/9 10:00', to: '3/9 11:00' };
    expect(indexes(selection, days)).toEqual([1, 2, 3]);
    expect(select(days, selection).log.warnings[0].en).toContain('whole days');
    const patchy = withTimes((time, index) => (index === 3 ? undefined : time));
    expect(indexes(selection, patchy)).toEqual([2, 3]);
    expect(select(patchy, selection).log.warnings[0].en).toContain('without a date');
  });
});

describe('a person', () => {
  it.each(['Muzi', 'Ryan', 'a', 'prodo', '@Ryan', 'Muzi님'])('is followed from %s', (person) => {
    expect(indexes({ person })).toEqual([0, 2, 4, 5]);
  });

  it('has a history of the whole log, whatever the period', () => {
    const selection = { person: 'Muzi', from: '2026-03-11' };
    expect(indexes(selection)).toEqual([5]);
    expect(select(log, selection).histories[0].en).toBe(
      'Muzi → Prodo → Ryan (a): 2 joins, 1 leave, 2 renames · 2026-03-08 23:59:59 – 2026-03-11 09:00:00',
    );
    expect(refusalOf(() => select(log, { ...selection, person: 'Neo' }))).toContain(
      'no events in that period',
    );
  });

  it('is suggested when the name is near', () => {
    expect(refusalOf(() => select(log, { person: 'Frodo' }))).toContain('Did you mean “Prodo”?');
    expect(refusalOf(() => select(log, { person: 'Apeach' }))).toMatch(/“Apeach”\.$/);
  });

  it('who only chats is said to', () => {
    const chatting = { ...log, speakers: ['Apeach'] };
    expect(refusalOf(() => select(chatting, { person: 'apeach' }))).toContain('chats in the log');
  });

  it('is everybody who had the name, which is said', () => {
    const shared = readLogText('Enter a Muzi\nLeave a\nEnter b Muzi\nEnter c muzi');
    const { log, histories } = select(shared, { person: 'Muzi' });
    expect([log.events.length, histories.length]).toEqual([3, 2]);
    expect(log.warnings[0].en).toContain('2 people have had that name');
  });
});

describe('findings', () => {
  const { log, planted } = simulate({ scenario: 'impersonator', seed: 1, language: 'en' });
  const [original, copy] = planted[0].telling.map((index) => log.events[index]);
  const tellingIn = ({ log, findings }) => findings[0].telling.map((index) => log.events[index]);

  it('come from the whole log, and are kept where they happen', () => {
    expect(tellingIn(select(log, { from: copy.time }))).toEqual([copy]);
    expect(tellingIn(select(log, { person: original.id }))).toEqual([original]);
    expect(select(log, { to: original.time }).findings).toEqual([]);
  });

  it('each have a stretch, with the lines that tell', () => {
    const stretch = stretchOf(JSON.parse(JSON.stringify(select(log, {}))), 0);
    expect(tellingIn(stretch)).toEqual([original, copy]);
    expect(stretch.log.events.length).toBeLessThan(28);
  });
});

describe('anonymise', () => {
  it.each(['raid', 'impersonator', 'evader'])('leaves no name or id of a %s', (scenario) => {
    const { log, planted } = simulate({ scenario, seed: 2, language: 'ko' });
    const excerpt = select(log, { anonymise: 'en' });
    const person = planted[0].nicknames[0];
    const all = JSON.stringify([
      excerpt,
      stretchOf(excerpt, 0),
      anonymise(select(log, { from: planted[0].time, to: planted[0].time }), 'en'),
      select(log, { person, anonymise: 'en' }),
    ]);
    const secrets = log.events.flatMap(({ id, nickname }) => [id, nickname]);
    expect(secrets.filter((secret) => all.includes(secret))).toEqual([]);
    expect(excerpt.findings.map(({ kind }) => kind)).toEqual([planted[0].kind]);
    if (scenario !== 'raid')
      expect(excerpt.findings[0].nicknames.join()).toMatch(/^(Member\d+),\1b$/);
  });

  it('gives the same stand-ins in every selection', () => {
    const whole = select(log, { anonymise: 'ko' }).log.events;
    expect(whole.map(({ id, nickname }) => `${id} ${nickname}`).join()).toBe(
      'u1 참가자1,u2 참가자2,u1 참가자1,u2 참가자2,u1 참가자3,u1 참가자4',
    );
    const part = select(log, { from: '2026-03-10', to: '2026-03-10', anonymise: 'ko' }).log;
    expect(part.events).toEqual([{ ...whole[4], previous: '참가자1' }]);
    expect(transcriptOf(part, 'final', 'en')).toEqual(['참가자4 joined.']);
  });

  it('comes to the same when it is done afterwards', () => {
    const { log } = simulate({ scenario: 'evader', seed: 2, language: 'en' });
    expect(anonymise(select(log, {}), 'ko')).toEqual(select(log, { anonymise: 'ko' }));
  });

  it('swaps the names in warnings', () => {
    const odd = readLogText('Enter secret Muzi\nEnter secret Muzi\nEnter x "Neo" Leave secret');
    const { warnings } = select(odd, { anonymise: 'en' }).log;
    expect(warnings.map(({ ko }) => /".*"/.exec(ko)[0])).toEqual(['"u1"', '"Member2"']);
  });

  it('keeps an export’s people as they were, and its unknowns unknown', () => {
    const text = 'A B님이 들어왔습니다.\n(알수없음)님이 나갔습니다.\nA\u00a0B님이 나갔습니다.';
    const { events } = select(readLogText(text), { anonymise: 'en' }).log;
    expect(events.map(({ nickname }) => nickname)).toEqual(['Member1', '(알수없음)', 'Member1']);
  });
});
