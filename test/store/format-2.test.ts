import Libsql from 'libsql';
import { copyFileSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { theatreForTest } from '../support/replay.js';

test('format 2 opens, and its matches and its drill go on', async () => {
  const fixture = 'test/fixtures/store/format-2';
  const { madeAt, playerId, nextButtons } = JSON.parse(readFileSync(`${fixture}.json`, 'utf8'));
  const { discord, clock, env, launch, until } = await theatreForTest({ startsAt: madeAt });
  const { guild, channel, member, moderator } = discord;
  clock.skip(madeAt - clock.now());
  member.author.id = playerId;

  // Each local Discord makes up its own ids.
  const path = env.DATABASE_URL.slice('file:'.length);
  copyFileSync(`${fixture}.db`, path);
  const copy = new Libsql(path);
  for (const table of ['replays', 'texts', 'drills', 'matches']) {
    copy.exec(`update ${table} set guild_id = '${guild.id}'`);
  }
  copy.exec(`update replays set channel_id = '${channel.id}'`);
  copy.close();
  await launch();

  const message = await member.type('/dice 1 2 3 4').reply();
  const shown = {};
  for (const [game, custom_id] of Object.entries<string>(nextButtons)) {
    shown[game] = (await member.press(message, { custom_id }).reply()).text;
  }
  expect(shown).toEqual({
    darts: expect.stringContaining('`7D10D#9S`'),
    dice: expect.stringContaining('3 3 2 3 → stand (1,024)'),
    cards: expect.stringContaining('3 presses'),
    personality: expect.stringContaining('RCJA'),
  });

  const question = () => channel.messages.find(({ buttons }) => buttons[0]?.label === 'Guess');
  await until(question);
  const truth = await moderator.press(question(), 'Reveal').reply();
  // Three of its 40 notices had been posted.
  expect(channel.lines).toHaveLength(37);
  expect(truth.field('1 guess')).toContain('✅ A raid: 1');
});
