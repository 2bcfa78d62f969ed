import { type Client, Routes } from 'discord.js';
import type { Language } from '../text/language.js';
import { isDiscordsFault } from './client.js';
import { type Message, toPayload } from './message.js';

/** A reply that the bot posted earlier, perhaps from another process. */
export interface Posted {
  /** Of an interaction that made or updated it. */
  token: string;
  /** Only of a server that has the bot. */
  guildId: string | null;
  channelId: string;
  messageId: string | null;
}

/**
 * Edits it if Discord allows, and says whether it did. The interaction's token works anywhere, but
 * for 15 minutes. The bot's own works for good, but only where the bot is a member.
 */
export async function editPosted(
  { rest, application }: Client<true>,
  { token, guildId, channelId, messageId }: Posted,
  message: Message,
  language: Language,
): Promise<boolean> {
  const { embeds, components } = toPayload(message, language);
  const body = { embeds, components, allowed_mentions: { parse: [] } };
  if (
    await isTaken(rest.patch(Routes.webhookMessage(application.id, token), { body, auth: false }))
  )
    return true;
  if (!guildId || !messageId || message.private) return false;
  return isTaken(rest.patch(Routes.channelMessage(channelId, messageId), { body }));
}

async function isTaken(request: Promise<unknown>): Promise<boolean> {
  try {
    await request;
    return true;
  } catch (error) {
    if (isDiscordsFault(error)) return false;
    throw error;
  }
}
