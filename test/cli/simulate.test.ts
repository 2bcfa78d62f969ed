import { describe, expect, it } from 'vitest';
import { kotebot } from '../support/cli.js';

describe.concurrent('kotebot simulate', () => {
  it('says its seed, which gives the same log again as JSON', async () => {
    const first = await kotebot(['simulate', 'evader', '--people', '10', '--lang', 'en']);
    const [, seed] = /--seed (\d+)/.exec(first.stderr);
    const again = await kotebot([
      'simulate',
      'evader',
      '--people=10',
      `--seed=${seed}`,
      '--json',
      '--lang=en',
    ]);
    const { events, ...rest } = JSON.parse(again.stdout);
    expect(rest).toMatchObject({ seed: Number(seed), planted: [{ kind: 'evader' }] });
    const idsAndTimes = events.map(({ id, time }) =>
      expect.stringMatching(`^${time.replace(' ', 'T')} \\w+ ${id}`),
    );
    expect(first.stdout.trimEnd().split('\n')).toEqual(idsAndTimes);
  });

  it('writes an export, in which replay finds the incident and shows it alone, anonymised', async () => {
    const written = await kotebot(['simulate', 'raid', '--seed=1', '--write=ios', '--lang=en']);
    expect(written.stderr).toMatch(/rename/);
    const flags = ['--finding=1', '--anonymise', '--json', '--lang=en'];
    const { stdout } = await kotebot(['replay', '-', ...flags], { input: written.stdout });
    const { format, events, findings } = JSON.parse(stdout);
    expect([format, findings]).toMatchObject([
      'ios',
      [{ kind: 'raid', title: 'Looks like a raid' }],
    ]);
    expect(events).toHaveLength(findings[0].nicknames.length + 6);
    expect(events.filter(({ nickname }) => !/^Member\d+$/.test(nickname))).toEqual([]);
  });
});
