import type { Interaction } from '../../discord/reply.js';
import type { Phrase } from '../../text/language.js';
import { Refusal } from '../../text/refusal.js';
import { problems } from './problems.js';

export type InServer<Kind extends Interaction = Interaction> = Kind & {
  guildId: string;
  channelId: string;
};

const NAMES = {
  ViewChannel: { en: 'View Channel', ko: '채널 보기' },
  SendMessages: { en: 'Send Messages', ko: '메시지 보내기' },
  SendMessagesInThreads: { en: 'Send Messages in Threads', ko: '스레드에서 메시지 보내기' },
  EmbedLinks: { en: 'Embed Links', ko: '링크 첨부' },
  ReadMessageHistory: { en: 'Read Message History', ko: '메시지 기록 보기' },
  Connect: { en: 'Connect', ko: '연결' },
};

export function isModerator(interaction: Interaction): interaction is InServer {
  return interaction.inCachedGuild() && interaction.memberPermissions.has('ManageMessages');
}

/** Discord hides the command from others, but it shows everyone the buttons. */
export function checkModerator<Kind extends Interaction>(
  interaction: Kind,
): asserts interaction is InServer<Kind> {
  if (!interaction.guild) throw new Refusal(problems.notInServer);
  if (!isModerator(interaction)) throw new Refusal(problems.notModerator);
}

/** Names what the bot lacks to replay in this channel, if anything. */
export function botLacks(interaction: Interaction): Phrase | undefined {
  // Only a thread can be missing from the cache.
  const send = (interaction.channel?.isThread() ?? true) ? 'SendMessagesInThreads' : 'SendMessages';
  const needed: (keyof typeof NAMES)[] = ['ViewChannel', send, 'EmbedLinks', 'ReadMessageHistory'];
  // Discord gives the history of a voice channel's chat only to those who may join it.
  if (interaction.channel?.isVoiceBased()) needed.push('Connect');
  const missing = needed.filter((permission) => !interaction.appPermissions.has(permission));
  return missing.length > 0 ? problems.lacking(missing.map((name) => NAMES[name])) : undefined;
}

export function checkBot(interaction: Interaction): void {
  const lack = botLacks(interaction);
  if (lack) throw new Refusal(lack);
}
