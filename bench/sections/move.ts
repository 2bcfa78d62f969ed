import { ok } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Interaction } from '../../src/playground/server/model/interaction.js';
import { startBareBot, startKotebot } from '../bots.js';
import { list } from '../inputs.js';
import { median, timed } from '../measure.js';
import { atMost, milliseconds, row, table } from '../report.js';

const WARM_UPS = 40;
const MATCHES = 80;
const PLAYERS = 4;

const [bare, ours] = [await startBareBot(), await startKotebot()];
const players = list(PLAYERS, (seat) => ours.discord.addUser({ name: `Player ${seat}` }));

async function delayOf(send: () => Interaction): Promise<number> {
  const [delay] = await timed(() => send().reply());
  // A bot is still reading Discord's response, which must not count against the other.
  await sleep(2);
  return delay;
}

const replies: number[] = [];
const moves: number[] = [];
for (let round = 0; round < WARM_UPS + MATCHES; round++) {
  if (round === WARM_UPS) replies.length = moves.length = 0;
  const match = await players[0].run('play', { game: 'darts' }).reply();
  for (const [turn, player] of [...players, ...players, ...players].entries()) {
    // The same aim again so soon would be a double tap.
    const aim = Math.floor(turn / PLAYERS) % 2;
    replies.push(await delayOf(() => bare.discord.member.run('dart', { input: '1D2S#10S' })));
    moves.push(await delayOf(() => player.press(match, aim)));
  }
  ok(match.text.includes('Anyone else?'), 'A throw was lost');
}
await Promise.all([bare.stop(), ours.stop()]);

const [reply, move] = [median(replies), median(moves)];
table('Measure', 'Bare bot’s reply', 'Kotebot', 'Ratio', 'Target');
row(
  'A move at darts, event to updated message',
  milliseconds(reply),
  milliseconds(move),
  ...atMost(move / reply, 3),
);
