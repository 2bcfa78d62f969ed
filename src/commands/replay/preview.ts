import type {
  Attachment,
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
  updateRows,
} from '../../discord/reply.js';
import { checkFileSize } from '../../input/file-size.js';
import type { View } from '../../replay/notices.js';
import type { Preview, PreviewRequest } from '../../replay/preview.js';
import { type Language, languageOf } from '../../text/language.js';
import { Refusal } from '../../text/refusal.js';
import type { Run } from '../../workers/pool.js';
import type { Context } from '../command.js';
import { drawIfPossible } from '../present.js';
import { type Choices, DEFAULT_PACE_MS, ids } from './ids.js';
import { checkBot, type InServer } from './permissions.js';
import { previewMessage, words } from './preview-card.js';
import { statusMessage } from './status.js';

const refusals = {
  logAndFile: {
    en: 'Give either a log or a file, not both.',
    ko: 'log와 file 중 하나만 넣어 주세요.',
  },
  oldButton: {
    en: 'That button no longer works. Make a new preview with /replay start.',
    ko: '더 이상 쓸 수 없는 버튼입니다. /replay start 명령어로 미리보기를 다시 만들어 주세요.',
  },
};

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
  if (log !== null && file) throw new Refusal(refusals.logAndFile);
  if (file) checkFileSize(file.size);
  const input = file ?? log;
  if (input !== null) return previewNew(interaction, input, choices, context);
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
  return previewNew(interaction, submittedText(interaction), { ...choices, previewId }, context);
}

function previewNew(
  interaction: InServer,
  input: string | Attachment,
  choices: Choices,
  context: Context,
): Promise<void> {
  const { workers, replays } = context;
  return workers.withTurn(interaction.user.id, async (run, waitForRoom) => {
    await defer(interaction, true);
    if (typeof input !== 'string') await waitForRoom(input.size);
    const source = typeof input === 'string' ? input : await context.download(input.url);
    const request = { ...requestFor(interaction, choices), source };
    const { preview, packedLog } = await run('previewUpload', request);
    await replays.savePreview(choices.previewId, interaction.guildId, packedLog);
    await reply(interaction, await illustrated(interaction, preview, choices, run, context));
  });
}

/** The button under `/openchat`. Each press gets a copy, to start or cancel as it likes. */
export function previewCopy(
  interaction: InServer<ButtonInteraction>,
  source: Choices,
  context: Context,
): Promise<void> {
  const { workers, replays } = context;
  const { id: previewId, guildId } = interaction;
  return workers.withTurn(interaction.user.id, async (run) => {
    await defer(interaction, true);
    const packedLog = await replays.loadPreview(source.previewId, guildId);
    await replays.savePreview(previewId, guildId, packedLog);
    const preview = await run('previewStored', { ...requestFor(interaction, source), packedLog });
    await reply(
      interaction,
      await illustrated(interaction, preview, { ...source, previewId }, run, context),
    );
  });
}

export function changeView(
  interaction: InServer<ButtonInteraction>,
  choices: Choices,
  context: Context,
): Promise<void> {
  const { workers, replays } = context;
  return workers.withTurn(interaction.user.id, async (run) => {
    await deferUpdate(interaction);
    const packedLog = await replays.loadPreview(choices.previewId, interaction.guildId);
    const preview = await run('previewStored', { ...requestFor(interaction, choices), packedLog });
    await update(interaction, await illustrated(interaction, preview, choices, run, context));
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
    if (!plan) throw new Refusal(refusals.oldButton);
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
  await replays.cancelPreview(previewId);
  const say = words[languageOf(interaction.locale)];
  await update(interaction, {
    card: { title: say.title, description: { lines: [say.cancelled] } },
  });
}
