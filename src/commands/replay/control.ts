import { defer, deferUpdate, reply, update } from '../../discord/reply.js';
import type { Order } from '../../replay/replays.js';
import type { Replay } from '../../store/tables.js';
import { languageOf } from '../../text/language.js';
import { Refusal } from '../../text/refusal.js';
import type { Context } from '../command.js';
import { checkBot, type InServer } from './permissions.js';
import { problems } from './problems.js';
import { words } from './status-words.js';
import { statusMessage } from './status.js';

/** How long a reply waits for an order to take effect, so that it can say what came of it. */
const PATIENCE_MS = 4000;

/** Acts on the replay that a button names, or else on the last one started in this channel. */
export async function control(
  interaction: InServer,
  order: Order | 'status',
  replayId: string | undefined,
  { replays }: Context,
): Promise<void> {
  // A private status is brought up to date, so that no stale copy keeps its buttons.
  const isOnStatus = interaction.isButton() && interaction.message.flags.has('Ephemeral');
  await (isOnStatus ? deferUpdate(interaction) : defer(interaction, true));
  const found = await (replayId ? replays.get(replayId) : replays.lastIn(interaction.channelId));
  if (!found) throw new Refusal(problems.noReplay);
  if (order === 'resume' && found.state === 'stopped') checkBot(interaction);

  const isObeyed = order !== 'status' && (await replays.order(found.id, order));
  const hasGoneOn = ({ state, stepsDone }: Replay): boolean =>
    state === 'running' && stepsDone > found.stepsDone;
  const replay = (await replays.watch(found.id, isObeyed ? PATIENCE_MS : 0, hasGoneOn)) ?? found;
  const language = languageOf(interaction.locale);
  const note = isObeyed || order === 'status' ? undefined : words[language].needless[order];
  const message = { ...statusMessage(replay, language, note), private: true };
  await (isOnStatus ? update(interaction, message) : reply(interaction, message));
}
