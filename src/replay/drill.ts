import { lettersOf, readingOf } from '../chatlog/findings/names.js';
import { SCENARIOS, type Simulation } from '../chatlog/simulate/index.js';
import type { Guess } from '../store/drills.js';
import type { Language, Phrase } from '../text/language.js';
import { noticeOf } from './notices.js';
import { type Plan, planOf } from './plan.js';

export const DRILL_MS = 7 * 24 * 60 * 60_000;

/** What a drill keeps back until its reveal. Every name in it is invented. */
export interface Truth {
  scenario: string;
  story: Phrase;
  /** None if nothing was wrong. */
  culprits: string[];
  tellingLines: string[];
  seed: number;
  /** Of the notices. */
  language: Language;
}

export function truthOf(simulation: Simulation, seed: number, language: Language): Truth {
  const { log, scenario, truth: story, culprits, planted } = simulation;
  const telling = planted.flatMap((finding) => finding.telling);
  const tellingLines = telling.map((index) => noticeOf(log.events[index], language));
  return { scenario, story, culprits, tellingLines, seed, language };
}

/** The opening embed is far up the channel by the end, so a drill asks again below its notices. */
export function withQuestion({ steps, messages, notices }: Plan): Plan {
  return planOf([...steps, { kind: 'post', message: messages, content: '', notices, asks: true }]);
}

/** Whoever saw that nothing was wrong is right, whether they call the room quiet or busy. */
export function isRightScenario({ scenario }: Guess, truth: Truth): boolean {
  const isHarmless = SCENARIOS.some((it) => it.name === scenario && it.isHarmless);
  return scenario === truth.scenario || (isHarmless && truth.culprits.length === 0);
}

/** By a whole name, or by what all the names of a crowd share. */
export function namesCulprit({ suspects }: Guess, { culprits }: Truth): boolean {
  const typed = suspects.split(/\s+/).map(asTyped).join(' ');
  const stems = new Set(culprits.map(lettersOf));
  return [...culprits, ...(stems.size === 1 ? stems : [])].some((name) => {
    const letters = Array.from(asTyped(name), (it) => `\\u{${it.codePointAt(0)!.toString(16)}}`);
    return (
      letters.length > 0 && RegExp(`(?<![a-z])${letters.join(' ?')}(?![a-z])`, 'u').test(typed)
    );
  });
}

/** Nobody can type a look-alike, so a name counts as it reads, in any case and spacing. */
function asTyped(name: string): string {
  // A capital I reads as l, so a small one must too.
  return readingOf(readingOf(name).toLowerCase().replaceAll('i', 'l'));
}
