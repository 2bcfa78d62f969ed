import type { WebSocket } from 'ws';
import type { StoredFile } from '../../server/cdn.js';
import { timeOf } from '../../server/clock.js';
import type { Message } from '../../server/model/message.js';
import type { LocalDiscord } from '../index.js';
import type { Channel } from '../../server/model/places.js';
import type { User } from '../user.js';
import type { FileView, MessageView, News, Room } from './protocol.js';

const TEXT_FILE = /\.(txt|json|csv|md|py|js|java)$/i;
const PREVIEW_BYTES = 4000;

function fileView({ name, url, bytes, description }: StoredFile): FileView {
  const { pathname, search } = new URL(url);
  const preview = TEXT_FILE.test(name)
    ? new TextDecoder().decode(bytes.subarray(0, PREVIEW_BYTES), { stream: true })
    : undefined;
  return { name, path: pathname + search, size: bytes.length, description, preview };
}

function messageView(message: Message, channel: Channel): MessageView {
  const { id, author, cause, content, embeds, components, isPrivate, isLoading } = message;
  return {
    id,
    channel: channel.name,
    time: timeOf(id),
    author,
    cause: cause && { user: cause.user.name, command: cause.command },
    content,
    embeds,
    components,
    files: message.files.map(fileView),
    isPrivate,
    isLoading,
    isEdited: message.editedAt !== undefined,
  };
}

function roomOf({ world, guild, gateway, moderator, member }: LocalDiscord, viewer: User): Room {
  const people = [moderator, member].map(({ author, profile }) => ({
    ...author,
    role: profile.role,
  }));
  return {
    people: [...people, { ...world.bot, role: 'bot' }],
    channels: guild.channels.map(({ name }) => name),
    commands: viewer.commands,
    isBotOnline: gateway.connected.length > 0,
  };
}

/** Sends all that this viewer may see, and then each change. */
export function feed(discord: LocalDiscord, viewer: User, socket: WebSocket): void {
  const { changes } = discord.world;
  const send = (news: News): void => socket.send(JSON.stringify(news));
  const sendRoom = (): void => send({ kind: 'room', room: roomOf(discord, viewer) });
  function sendMessage(message: Message, channel: Channel): void {
    if (!message.isVisibleTo(viewer.author)) return;
    if (message.isDeleted) send({ kind: 'deleted', id: message.id });
    else send({ kind: 'message', message: messageView(message, channel) });
  }

  const messages = discord.guild.channels.flatMap((channel) =>
    [...channel.all.values()]
      .filter((message) => message.isVisibleTo(viewer.author))
      .map((message) => messageView(message, channel)),
  );
  send({ kind: 'history', messages });
  sendRoom();
  changes.on('message', sendMessage).on('commands', sendRoom).on('session', sendRoom);
  socket.on('close', () =>
    changes.off('message', sendMessage).off('commands', sendRoom).off('session', sendRoom),
  );
}
