import type { ButtonInteraction } from 'discord.js';
import { deferUpdate, reply, update } from '../../discord/reply.js';
import { DRILL_MS } from '../../replay/drill.js';
import { languageOf } from '../../text/language.js';
import { Refusal } from '../../text/refusal.js';
import type { Context } from '../command.js';
import type { Choices } from './ids.js';
import { checkBot, type InServer } from './permissions.js';
import { startedMessage } from './preview-card.js';
import { storedRequest } from './preview.js';
import { statusMessage } from './status.js';

const OPENING_PATIENCE_MS = 2000;

const refusals = {
  oldButton: {
    en: 'That button no longer works. Make a new preview with /replay start.',
    ko: '더 이상 쓸 수 없는 버튼입니다. /replay start 명령어로 미리보기를 다시 만들어 주세요.',
  },
};

export async function start(
  interaction: InServer<ButtonInteraction>,
  choices: Choices,
  context: Context,
): Promise<void> {
  const { previewId: id, language, paceMs } = choices;
  const { guildId, channelId, user } = interaction;
  const { workers, replays, store, clock } = context;
  const reader = languageOf(interaction.locale);
  checkBot(interaction);
  await workers.withTurn(user.id, async (run) => {
    await deferUpdate(interaction);
    const request = await storedRequest(interaction, choices, context);
    const { plan, truth } = await run('planStored', request);
    if (!plan) throw new Refusal(refusals.oldButton);
    if (truth) {
      const expiresAt = clock.now() + DRILL_MS;
      await store.drills.add({ id, guildId, expiresAt, truth: JSON.stringify(truth) });
    }
    const origin = { id, guildId, channelId, startId: interaction.id, startedBy: user.id };
    await replays.start({ ...origin, language, paceMs, isDrill: truth ? 1 : 0 }, plan);

    // The log is deleted now, so these files are the moderator's one copy.
    const preview = await run('previewStored', request);
    const details = truth ? [] : await run('filesStored', { ...request, reader });
    const files = [...preview.records, ...details.flat()];
    await update(interaction, { ...startedMessage(preview, choices, reader), files });
  });

  // A replay that cannot even open has no embed to give its reason.
  const replay = await replays.watch(id, OPENING_PATIENCE_MS, ({ opened }) => opened === 1);
  if (replay?.obstacle && !replay.opened) {
    await reply(interaction, { ...statusMessage(replay, reader), private: true });
  }
}
