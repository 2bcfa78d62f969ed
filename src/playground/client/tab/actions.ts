import { Hono } from 'hono';
import { z } from 'zod';
import { LANGUAGES } from '../../../text/language.js';
import { Refusal } from '../../../text/refusal.js';
import type { Upload } from '../../server/cdn.js';
import type { Interaction } from '../../server/model/interaction.js';
import type { Message } from '../../server/model/message.js';
import type { LocalDiscord } from '../index.js';
import { splitLine } from '../typing/line.js';
import { User } from '../user.js';
import { type Action, LARGEST_UPLOAD, type Outcome, type Posted } from './protocol.js';

const text = z.string();

const posted: z.ZodType<Posted> = z.object({
  role: z.enum(['moderator', 'member']),
  language: z.enum(LANGUAGES),
  channel: text,
  action: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('type'), line: text }),
    z.object({ kind: z.literal('press'), message: text, customId: text }),
    z.object({ kind: z.literal('submit'), opening: text, texts: z.array(text) }),
    z.object({ kind: z.literal('delete'), message: text }),
  ]),
});

async function read(parts: FormData): Promise<[Posted, Upload?]> {
  const request = posted.parse(JSON.parse(text.parse(parts.get('posted'))));
  const file = parts.get('file');
  if (!file || typeof file === 'string') return [request];
  return [request, { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }];
}

export function actions(discord: LocalDiscord): Hono {
  return new Hono().post('/actions', async ({ req, body, json }) => {
    if (!(Number(req.header('Content-Length')) <= 2 * LARGEST_UPLOAD)) return body(null, 413);
    const request = await req
      .formData()
      .then(read)
      .catch(() => undefined);
    return request ? json<Outcome>(await perform(discord, ...request)) : body(null, 400);
  });
}

const LOCALES = { en: 'en-US', ko: 'ko' };

const refusals = {
  gone: { en: 'That is no longer there.', ko: '이미 사라진 항목입니다.' },
  silent: { en: 'The application did not respond.', ko: '애플리케이션이 응답하지 않았습니다.' },
  forModerators: {
    en: 'That is for members with Manage Messages. Switch to Moderator.',
    ko: '메시지 관리 권한이 있어야 합니다. 관리자로 바꿔 주세요.',
  },
  fileAlone: {
    en: 'A file goes with a command, such as /solve or /replay start.',
    ko: '파일은 /solve, /replay start 같은 명령어와 함께 보내 주세요.',
  },
};

function refuse(reason: keyof typeof refusals): never {
  throw new Refusal(refusals[reason]);
}

/** Does what the person did on the page, and waits for the bot's first answer. */
async function perform(
  discord: LocalDiscord,
  { role, language, channel: name, action }: Posted,
  file?: Upload,
): Promise<Outcome> {
  try {
    const channel = discord.guild.channels.find((each) => each.name === name) ?? refuse('gone');
    const user = new User(
      discord,
      { ...discord[role].profile, locale: LOCALES[language] },
      channel,
    );
    const interaction = start(discord, user, action, file);
    await interaction?.acknowledged().catch(() => refuse('silent'));
    if (!interaction?.shownForm) return {};
    const { shownForm, token, cause } = interaction;
    return { form: { ...shownForm, opening: token, command: cause.command } };
  } catch (error) {
    if (error instanceof Refusal) return { error: error.grounds.reason };
    throw error;
  }
}

function start(
  discord: LocalDiscord,
  user: User,
  action: Action,
  file?: Upload,
): Interaction | void {
  if (action.kind === 'type') return type(discord, user, action.line.trim(), file);
  if (action.kind === 'submit') {
    const opening = discord.world.interactions.get(action.opening);
    if (!opening?.shownForm) refuse('gone');
    return user.submit(opening, ...action.texts);
  }
  const message = user.channel.all.get(action.message) ?? refuse('gone');
  return action.kind === 'delete' ? remove(user, message) : user.press(message, action.customId);
}

function type(discord: LocalDiscord, user: User, line: string, file?: Upload): Interaction | void {
  if (!line.startsWith('/')) return file ? refuse('fileAlone') : void user.say(line);
  if (!splitLine(line, user.commands) && splitLine(line, discord.moderator.commands))
    refuse('forModerators');
  return user.type(line, file);
}

function remove(user: User, message: Message): void {
  if (user.profile.role !== 'moderator' && message.author !== user.author) refuse('forModerators');
  message.delete();
}
