import { describe, expect, it } from 'vitest';
import { readLogText, writeLog } from '../../src/chatlog/index.js';
import { select } from '../../src/chatlog/select/index.js';
import { SCENARIO_NAMES, SCENARIOS, simulate } from '../../src/chatlog/simulate/index.js';

const seeds = (length) => Array.from({ length }, (_, seed) => seed);
const run = (scenario, seed, people?) =>
  simulate({ scenario, seed, people, language: seed % 2 ? 'ko' : 'en' });
const headCount = ({ events }) => new Set(events.map(({ id }) => id)).size;
const gist = (findings) => findings.map(({ kind, nicknames }) => [kind, ...nicknames]);

describe.each(SCENARIO_NAMES)('%s', (scenario) => {
  it('is the same for the same seed', () => {
    expect(run(scenario, 7)).toEqual(run(scenario, 7));
    expect(run(scenario, 7).log).not.toEqual(run(scenario, 9).log);
  });

  it('is a sound log at any size, which reads back as it was', () => {
    for (const [seed, people] of [1, 2, 3, 4, 5, 16, 17, 40, 41, 300].entries()) {
      const { log } = run(scenario, seed, people);
      const read = readLogText(writeLog(log.events, 'records', 'en').text);
      expect(read).toEqual({ ...log, warnings: [] });
      const times = log.events.map(({ time }) => time);
      expect(times).toEqual(times.toSorted());
      expect(log.warnings).toHaveLength(headCount(log) === people ? 0 : 1);
    }
  });

  it('holds what was planted, and nothing else, for the detector', () => {
    for (const seed of seeds(20)) {
      const { log, planted } = run(scenario, seed);
      const { findings } = select(log, {});
      expect(findings.map(({ kind }) => kind)).toEqual(planted.map(({ kind }) => kind));
      expect(gist(findings).flat()).toEqual(expect.arrayContaining(gist(planted).flat()));
    }
  });
});

describe('a surprise', () => {
  it('can be any of the five', () => {
    expect(new Set(seeds(40).map((seed) => run('surprise', seed).scenario)).size).toBe(5);
  });

  it.each([16, 40, 99])('of %i people is not given away by its size or its start', (people) => {
    for (const seed of seeds(10)) {
      const outlines = SCENARIOS.map(({ name }) => {
        const { log } = run(name, seed, people);
        const { length } = log.events;
        return JSON.stringify([length, headCount(log), log.events.slice(0, length / 3)]);
      });
      expect(new Set(outlines).size).toBe(1);
    }
  });

  it('is not given away by too few people for a raid', () => {
    expect(new Set(seeds(20).map((seed) => headCount(run('surprise', seed, 5).log)))).toEqual(
      new Set([16]),
    );
  });
});

it('blames the copy, and not the regular', () => {
  const { planted, culprits } = run('impersonator', 3);
  expect(culprits).toEqual([planted[0].nicknames[1]]);
});

it('names people in its language, who sleep at night', () => {
  const [en, ko] = [0, 1].map((seed) => run('quiet', seed, 200).log.events);
  const share = (events, test) => events.filter(test).length / events.length;
  const isKorean = ({ nickname }) => /[가-힣]/.test(nickname);
  expect(share(en, isKorean)).toBe(0);
  expect(share(ko, isKorean)).toBeGreaterThan(0.7);
  expect(share(ko, ({ time }) => / 0[2-5]:/.test(time))).toBeLessThan(0.03);
});

it.each([
  { people: 0 },
  { people: 100_001 },
  { people: 1.5 },
  { seed: -1 },
  { seed: 2 ** 31 },
  { seed: NaN },
])('refuses %o', (numbers) => {
  expect(() => simulate({ scenario: 'quiet', seed: 1, language: 'en', ...numbers })).toThrow(
    'refused',
  );
});
