import type {
  ButtonInteraction,
  ChatInputCommandInteraction,
  ModalSubmitInteraction,
} from 'discord.js';
import { submittedText } from '../../discord/form.js';
import type { Message } from '../../discord/message.js';
import {
  defer,
  deferUpdate,
  type Interaction,
  maxFileBytes,
  reply,
  showForm,
  update,
} from '../../discord/reply.js';
import { checkFileSize } from '../../input/file-size.js';
import type { View } from '../../replay/notices.js';
import type { Preview, PreviewRequest } from '../../replay/preview.js';
import { type Language, languageOf } from '../../text/language.js';
import { Refusal } from '../../text/refusal.js';
import type { Run } from '../../workers/pool.js';
import type { Context } from '../command.js';
import { drawIfPossible } from '../present.js';
import { type Choices, DEFAULT_PACE_MS, ids } from './choices.js';
import type { InServer } from './permissions.js';
import { previewMessage } from './preview-message.js';
import { words } from './preview-words.js';
import { problems } from './problems.js';

/** `/replay start`: previews the log or the file, and with neither opens a form. */
export async function previewOptions(
  interaction: InServer<ChatInputCommandInteraction>,
  context: Context,
): Promise<void> {
  const { options, locale } = interaction;
  const [log, file, pace] = [
    options.getString('log'),
    options.getAttachment('file'),
    options.getNumber('pace'),
  ];
  const choices: Choices = {
    previewId: interaction.id,
    paceMs: pace === null ? DEFAULT_PACE_MS : Math.round(pace * 1000),
    view: (options.getString('names') as View | null) ?? undefined,
    language: (options.getString('language') as Language | null) ?? languageOf(locale),
  };
  if (log !== null && file) throw new Refusal(problems.logAndFile);
  if (log !== null) return previewNew(interaction, () => log, choices, context);
  if (file) {
    checkFileSize(file.size);
    return previewNew(interaction, () => context.download(file.url), choices, context);
  }
  const say = words[languageOf(locale)];
  await showForm(interaction, {
    id: ids.form.of(choices),
    title: say.formTitle,
    inputs: [
      {
        type: 'text',
        label: say.formLabel,
        description: say.formHint,
        placeholder: 'Enter uid1234 Muzi\nChange uid1234 Prodo\nLeave uid1234',
        multiline: true,
      },
    ],
  });
}

export function previewForm(
  interaction: InServer<ModalSubmitInteraction>,
  choices: Choices,
  context: Context,
): Promise<void> {
  const previewId = interaction.id;
  return previewNew(
    interaction,
    () => submittedText(interaction),
    { ...choices, previewId },
    context,
  );
}

function previewNew(
  interaction: InServer,
  fetchSource: () => string | Promise<Uint8Array>,
  choices: Choices,
  context: Context,
): Promise<void> {
  const { workers, replays } = context;
  return workers.withTurn(interaction.user.id, async (run) => {
    await defer(interaction, true);
    const request = { ...requestFor(interaction, choices), source: await fetchSource() };
    const { preview, packedLog } = await run('previewUpload', request);
    await replays.savePreview(choices.previewId, interaction.guildId, packedLog);
    await reply(interaction, await illustrated(interaction, preview, choices, run, context));
  });
}

/** Previews a log that is already stored: in a new message, or in place of the pressed one. */
export function previewAgain(
  interaction: InServer<ButtonInteraction>,
  choices: Choices,
  inPlace: boolean,
  context: Context,
): Promise<void> {
  const { workers, replays } = context;
  return workers.withTurn(interaction.user.id, async (run) => {
    await (inPlace ? deferUpdate(interaction) : defer(interaction, true));
    const packedLog = await replays.loadPreview(choices.previewId, interaction.guildId);
    const preview = await run('previewStored', { ...requestFor(interaction, choices), packedLog });
    const message = await illustrated(interaction, preview, choices, run, context);
    await (inPlace ? update : reply)(interaction, message);
  });
}

async function illustrated(
  interaction: Interaction,
  preview: Preview,
  choices: Choices,
  run: Run,
  context: Context,
): Promise<Message> {
  const message = previewMessage(interaction, preview, choices);
  if (maxFileBytes(interaction) === 0) return message;
  return { ...message, picture: await drawIfPossible(preview.chart, run, context) };
}

function requestFor(interaction: Interaction, { view, language }: Choices): PreviewRequest {
  const readerLanguage = languageOf(interaction.locale);
  return { view, language, readerLanguage, maxFileBytes: maxFileBytes(interaction) };
}
