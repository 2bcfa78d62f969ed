import type { ButtonInteraction, StringSelectMenuInteraction } from 'discord.js';
import { deferUpdate, type Interaction, reply, update, updateRows } from '../../discord/reply.js';
import type { Solo } from '../../games/game.js';
import { gameNamed } from '../../games/index.js';
import { type Action, advance, type Match, type Person } from '../../games/match.js';
import { speaking } from '../../puzzles/explanation.js';
import type { MatchRow } from '../../store/matches.js';
import { languageOf } from '../../text/language.js';
import { Refusal } from '../../text/refusal.js';
import { type Context, nameOf } from '../command.js';
import { againButton, matchMessage, soloCard } from './match-card.js';
import { catchUp, change, columnsOf, matchIn } from './stored.js';

type Press = ButtonInteraction | StringSelectMenuInteraction;

/** Half of the time that Discord gives for a first answer. */
const DATABASE_PATIENCE_MS = 1500;

const GONE = {
  en: 'That game is over, and is no longer stored. You can start another.',
  ko: '이미 끝나서 기록이 남아 있지 않은 게임입니다. 새로 시작해 주세요.',
};

export function personOf(interaction: Interaction): Person {
  return { id: interaction.user.id, name: nameOf(interaction) };
}

/** Stores the action and then answers, in one request. That is safe, as no action counts twice. */
export async function act(
  interaction: Press,
  { id, game }: { id: string; game: string },
  action: Action,
  context: Context,
): Promise<void> {
  const changing = change(
    context,
    id,
    (match, now) => advance(match, action, now),
    interaction.token,
  );
  const row = await inTime(changing, context, () => deferUpdate(interaction));
  if (!row) {
    if (!interaction.deferred) await deferUpdate(interaction);
    const say = speaking(languageOf(interaction.locale));
    await updateRows(interaction, [[againButton(gameNamed(game), say)]]);
    throw new Refusal(GONE);
  }
  const show = (latest: MatchRow): Promise<void> =>
    update(interaction, matchMessage(id, matchIn(latest)));
  await show(row);
  await catchUp(context, row, show);
}

/** Posts a private game's result for all to see, once. */
export async function share(
  interaction: ButtonInteraction,
  { id }: { id: string },
  context: Context,
): Promise<void> {
  await deferUpdate(interaction);
  const row = await context.store.matches.get(id);
  if (!row) throw new Refusal(GONE);
  const match = matchIn(row);
  const shared = withShared(match, true);
  if (match.isShared || !(await context.store.matches.replace(row, columnsOf(shared)))) return;

  const game = gameNamed(match.game) as Solo;
  const say = speaking(match.language);
  const mine = { ...againButton(game, say), label: say('Try it yourself', '나도 해 보기') };
  try {
    await reply(interaction, { card: soloCard(match, game), rows: [[mine]] });
  } catch (error) {
    await change(context, id, (stored) => withShared(stored, false));
    throw error;
  }
  await update(interaction, matchMessage(id, shared));
}

function withShared(match: Match, isShared: boolean): Match {
  return { ...match, isShared, version: match.version + 1 };
}

/** Waits for the database, and acknowledges the interaction meanwhile if that is slow. */
export async function inTime<Result>(
  work: Promise<Result>,
  { clock }: Context,
  acknowledge: () => Promise<void>,
): Promise<Result> {
  const done = new AbortController();
  const stop = (): void => done.abort();
  work.then(stop, stop);
  await clock.sleep(DATABASE_PATIENCE_MS, done.signal);
  if (!done.signal.aborted) await acknowledge();
  return work;
}
