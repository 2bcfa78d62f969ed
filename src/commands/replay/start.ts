import type { ButtonInteraction } from 'discord.js';
import { deferUpdate, reply, update, updateRows } from '../../discord/reply.js';
import { refusals } from '../../replay/replays.js';
import { languageOf } from '../../text/language.js';
import { Refusal } from '../../text/refusal.js';
import type { Context } from '../command.js';
import { type Choices, ids } from './choices.js';
import { checkBot, type InServer } from './permissions.js';
import { words } from './preview-words.js';
import { problems } from './problems.js';
import { statusMessage } from './status.js';

const OPENING_PATIENCE_MS = 2000;

export async function start(
  interaction: InServer<ButtonInteraction>,
  choices: Choices,
  context: Context,
): Promise<void> {
  const { previewId: id, view, language, paceMs } = choices;
  const { guildId, channelId, user } = interaction;
  const { workers, replays } = context;
  checkBot(interaction);
  await workers.withTurn(user.id, async (run) => {
    await deferUpdate(interaction);
    const packedLog = await replays.loadPreview(id, guildId);
    const plan = view && (await run('planStored', { packedLog, view, language }));
    if (!plan) throw new Refusal(problems.oldButton);
    await replays.start(
      { id, guildId, channelId, startId: interaction.id, startedBy: user.id, language, paceMs },
      plan,
    );
  });

  // Only the buttons change: the files are now the moderator's one copy.
  const readerLanguage = languageOf(interaction.locale);
  const started = {
    label: words[readerLanguage].started,
    id: ids.start.of(choices),
    disabled: true,
  };
  await updateRows(interaction, [[started]]);

  // A replay that cannot even open has no embed to give its reason.
  const replay = await replays.watch(id, OPENING_PATIENCE_MS, ({ opened }) => opened === 1);
  if (replay?.obstacle && !replay.opened) {
    await reply(interaction, { ...statusMessage(replay, readerLanguage), private: true });
  }
}

export async function cancel(
  interaction: ButtonInteraction,
  { previewId }: Choices,
  { replays }: Context,
): Promise<void> {
  await deferUpdate(interaction);
  await replays.dropText(previewId);
  if (await replays.get(previewId)) throw new Refusal(refusals.startedBefore);
  const say = words[languageOf(interaction.locale)];
  await update(interaction, {
    card: { title: say.title, description: { lines: [say.cancelled] } },
  });
}
