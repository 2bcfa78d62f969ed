import { ROOMS } from '../../test/chatlog/rooms.js';
import { built } from '../measure.js';
import { atMost, row, table } from '../report.js';

const { select } =
  await built<typeof import('../../src/chatlog/select/index.js')>('chatlog/select/index.js');
const { SCENARIO_NAMES, simulate } = await built<
  typeof import('../../src/chatlog/simulate/index.js')
>('chatlog/simulate/index.js');

const SEEDS = 1000;
const YEARS = 100;
const HANDFUL = 5;

table('Scenario', 'Planted', 'Hits', 'False alarms');
for (const scenario of SCENARIO_NAMES) {
  let [incidents, hits, falseAlarms] = [0, 0, 0];
  for (let seed = 0; seed < SEEDS; seed++) {
    const { log, planted, culprits } = simulate({
      scenario,
      seed,
      language: seed % 2 ? 'ko' : 'en',
    });
    const { findings, moreFindings } = select(log, {});
    const isHit = findings.some(
      ({ kind, nicknames }) =>
        kind === planted[0]?.kind && culprits.every((name) => nicknames.includes(name)),
    );
    incidents += planted.length;
    hits += Number(isHit);
    falseAlarms += findings.length + moreFindings - Number(isHit);
  }
  row(scenario, incidents, hits, falseAlarms);
}

console.log();
table('An ordinary year', 'Events', 'False alarms a year', 'In the worst year', 'Target');
for (const [name, make] of Object.entries(ROOMS)) {
  let events = 0;
  const counts = Array.from({ length: YEARS }, (_, seed) => {
    const log = { format: 'puzzle', events: make(seed), messages: 0, warnings: [] };
    const { findings, moreFindings } = select(log, {});
    events += log.events.length;
    return findings.length + moreFindings;
  });
  const mean = counts.reduce((sum, count) => sum + count) / YEARS;
  const size = (Math.round(events / YEARS / 100) * 100).toLocaleString('en');
  row(name, size, mean.toFixed(2), ...atMost(Math.max(...counts), HANDFUL, String));
}
