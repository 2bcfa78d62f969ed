import {
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  DiscordAPIError,
  type MessageContextMenuCommandInteraction,
  MessageFlags,
  type ModalMessageModalSubmitInteraction,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
  type StringSelectMenuInteraction,
} from 'discord.js';
import { languageOf } from '../text/language.js';
import { type Row, toRows } from './components.js';
import { type Form, toModal } from './form.js';
import { type Message, type Payload, toPayload } from './message.js';

/** A press, a choice or a submitted form: what has a component id. */
export type ComponentInteraction =
  ButtonInteraction | StringSelectMenuInteraction | ModalSubmitInteraction;
export type Interaction =
  ChatInputCommandInteraction | MessageContextMenuCommandInteraction | ComponentInteraction;
/** What came from a message, and so may update it. */
export type FromMessage =
  ButtonInteraction | StringSelectMenuInteraction | ModalMessageModalSubmitInteraction;

/** Answers with a new message, whatever has been sent for this interaction so far. */
export async function reply(interaction: Interaction, message: Message): Promise<void> {
  const payload = payloadFor(interaction, message);
  const flags = message.private ? MessageFlags.Ephemeral : undefined;
  if (!interaction.deferred && !interaction.replied) {
    await sendSafely(() => interaction.reply({ ...payload, flags }));
    interaction.replied = true;
    return;
  }
  // `ephemeral` stays null after `deferUpdate`, which leaves no placeholder.
  if (!interaction.replied && interaction.ephemeral !== null) {
    if (interaction.ephemeral || !message.private)
      return sendSafely(() => interaction.editReply(payload));
    // A public placeholder cannot be made private.
    await sendSafely(() => interaction.deleteReply());
  }
  await sendSafely(() => interaction.followUp({ ...payload, flags }));
}

/** Shows "thinking…" until `reply`. */
export async function defer(interaction: Interaction, isPrivate: boolean): Promise<void> {
  const flags = isPrivate ? MessageFlags.Ephemeral : undefined;
  await sendSafely(() => interaction.deferReply({ flags }));
  interaction.deferred = true;
  interaction.ephemeral = isPrivate;
}

/** Replaces the message that the button is on, files and all. */
export async function update(interaction: FromMessage, message: Message): Promise<void> {
  const payload = { ...payloadFor(interaction, message), attachments: [] };
  const isAcknowledged = interaction.deferred || interaction.replied;
  await sendSafely(() =>
    isAcknowledged ? interaction.editReply(payload) : interaction.update(payload),
  );
  interaction.replied = true;
}

/** Replaces only the buttons, after `deferUpdate`. */
export function updateRows(interaction: FromMessage, rows: Row[]): Promise<void> {
  return sendSafely(() => interaction.editReply({ components: toRows(rows) }));
}

/** Acknowledges a press silently, ahead of `update` or `reply`. */
export async function deferUpdate(interaction: FromMessage): Promise<void> {
  await sendSafely(() => interaction.deferUpdate());
  interaction.deferred = true;
}

export async function showForm(
  interaction: Exclude<Interaction, ModalSubmitInteraction>,
  form: Form,
): Promise<void> {
  await sendSafely(() => interaction.showModal(toModal(form, languageOf(interaction.locale))));
  interaction.replied = true;
}

/** The largest file that a reply may carry, or 0 without Attach Files. */
export function maxFileBytes(interaction: Interaction): number {
  const mayAttach = interaction.appPermissions.has(PermissionFlagsBits.AttachFiles);
  return mayAttach ? interaction.attachmentSizeLimit : 0;
}

function payloadFor(interaction: Interaction, message: Message): Payload {
  return toPayload(message, languageOf(interaction.locale), maxFileBytes(interaction));
}

/**
 * For requests that do no harm when repeated. discord.js resends after a 5xx but not after a closed
 * socket, and either way the first try may have landed, which Discord reports as an error.
 */
async function sendSafely(send: () => Promise<unknown>, triesLeft = 2): Promise<void> {
  try {
    await send();
  } catch (error) {
    if (error instanceof DiscordAPIError) {
      if (error.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) return;
      if (error.code === RESTJSONErrorCodes.UnknownMessage && error.method === 'DELETE') return;
    }
    const isClosedSocket =
      error instanceof Error && 'code' in error && error.code === 'UND_ERR_SOCKET';
    if (!isClosedSocket || triesLeft === 0) throw error;
    await sendSafely(send, triesLeft - 1);
  }
}
