import { type ButtonInteraction, type ChatInputCommandInteraction, messageLink } from 'discord.js';
import { randomBytes } from 'node:crypto';
import type { Message } from '../../discord/message.js';
import { AnsweredElsewhere, defer, edit, reply, replyForId } from '../../discord/reply.js';
import { gameNamed } from '../../games/index.js';
import { advance, type Match, openMatch } from '../../games/match.js';
import { speaking } from '../../puzzles/explanation.js';
import type { MatchRow } from '../../store/matches.js';
import { languageOf } from '../../text/language.js';
import type { Context } from '../command.js';
import { matchMessage } from './match-card.js';
import { inTime, personOf } from './press.js';
import { catchUp, change, columnsOf, matchIn, showFromAfar } from './stored.js';

type Opening = ChatInputCommandInteraction | ButtonInteraction;

interface Wish {
  game: string;
  seed?: number;
  /** Whether the member takes their turn at once. */
  joins?: true;
}

/** Posts a new match. A button leads to the one that it has opened already, while that is running. */
export async function open(interaction: Opening, wish: Wish, context: Context): Promise<void> {
  const game = gameNamed(wish.game);
  const isPrivate =
    (game.kind === 'solo' && game.isPrivate) ||
    (interaction.isButton() && interaction.message.flags.has('Ephemeral'));
  const row = await inTime(findOrAdd(interaction, wish, context), context, () =>
    defer(interaction, isPrivate),
  );
  if (row.id !== interaction.id) {
    await reply(interaction, signpost(interaction, row, isPrivate));
    // Until the match has a message, its opener has still to catch up.
    const latest = wish.joins && (await context.store.matches.get(row.id));
    if (latest?.messageId) await showFromAfar(interaction.client, context, latest);
    return;
  }

  const message = { ...matchMessage(row.id, matchIn(row)), private: isPrivate };
  const messageId = await replyForId(interaction, message).catch(async (error: unknown) => {
    // The button must not lead to a match that nobody can see.
    if (!(error instanceof AnsweredElsewhere)) await context.store.matches.remove(row.id);
    throw error;
  });
  // Its id serves only for a link and for a late edit, so the match can do without.
  if (messageId) await context.store.matches.setMessage(row.id, messageId);
  await catchUp(context, row, (latest) => edit(interaction, matchMessage(row.id, matchIn(latest))));
}

/** A match has the id of the interaction that opened it, so a second copy of the bot opens no other. */
async function findOrAdd(interaction: Opening, wish: Wish, context: Context): Promise<MatchRow> {
  const { matches } = context.store;
  const by = personOf(interaction);
  const enter = (match: Match, now: number): Match =>
    advance(match, wish.joins ? { kind: 'join', by } : { kind: 'wait' }, now);
  const origin = originOf(interaction, wish);
  for (;;) {
    const now = context.clock.now();
    const secret = randomBytes(16).toString('hex');
    const language = languageOf(interaction.locale);
    const match = openMatch(
      { game: wish.game, seed: wish.seed, language, starter: by, secret },
      now,
    );
    await matches.add({ ...placeOf(interaction), origin, ...columnsOf(enter(match, now)) });
    const own = await matches.get(interaction.id);
    if (own) return own;

    const running = await matches.runningFrom(origin);
    const entered = running && (await change(context, running.id, enter));
    if (entered?.endsAt) return entered;
    if (entered) await showFromAfar(interaction.client, context, entered);
  }
}

/** Everyone who presses under one message meets in one contest, but has a solo game of their own. */
function originOf(interaction: Opening, { game }: Wish): string {
  if (!interaction.isButton()) return interaction.id;
  const { message, user } = interaction;
  return gameNamed(game).kind === 'solo' ? `${message.id} ${user.id}` : message.id;
}

function placeOf({
  id,
  token,
  guildId,
  channelId,
  authorizingIntegrationOwners: owners,
}: Opening): Pick<MatchRow, 'id' | 'token' | 'guildId' | 'channelId' | 'messageId'> {
  // A server that lacks the bot would be forgotten at the next login, and its matches with it.
  const hasBot = owners.guildId === guildId;
  return { id, token, guildId: hasBot ? guildId : null, channelId, messageId: null };
}

function signpost(interaction: Opening, row: MatchRow, isPrivate: boolean): Message {
  const say = speaking(languageOf(interaction.locale));
  const { guildId, channelId, user } = interaction;
  const isIn = matchIn(row).players.some(({ id }) => id === user.id);
  const title = isIn
    ? say('You are in the match', '게임에 참가했습니다')
    : say('The match has already begun', '이미 시작된 게임이 있습니다');
  const url =
    row.messageId && !isPrivate && messageLink(channelId, row.messageId, guildId ?? '@me');
  return {
    card: { title },
    rows: url ? [[{ label: say('Go to the match', '게임으로 이동'), url }]] : [],
    private: true,
  };
}
