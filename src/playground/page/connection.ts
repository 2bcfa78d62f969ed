import {
  type Action,
  LARGEST_UPLOAD,
  type News,
  type Outcome,
  type Posted,
} from '../client/tab/protocol.js';
import { state, update } from './state.js';
import { sizeOf, WORDS, type Words } from './words.js';

const RECONNECT_DELAY = 1000;

let current: WebSocket | undefined;

function receive(news: News): void {
  if (news.kind === 'history') state.messages = new Map(news.messages.map((m) => [m.id, m]));
  if (news.kind === 'room') state.room = news.room;
  if (news.kind === 'message') state.messages.set(news.message.id, news.message);
  if (news.kind === 'deleted') state.messages.delete(news.id);
  // An error from while the playground was away is no longer true.
  update(state.isDisconnected ? { isDisconnected: false, error: undefined } : {});
}

/** Follows the channels as the person now chosen. */
export function connect(): void {
  current?.close();
  const socket = new WebSocket(`ws://${location.host}/feed/${state.role}`);
  current = socket;
  socket.onmessage = ({ data }: MessageEvent<string>) => receive(JSON.parse(data) as News);
  socket.onclose = () => {
    if (socket !== current) return;
    update({ isDisconnected: true });
    setTimeout(() => socket === current && connect(), RECONNECT_DELAY);
  };
}

function failure(say: (words: Words) => string): Outcome {
  return { error: { en: say(WORDS.en), ko: say(WORDS.ko) } };
}

async function post(action: Action, file?: File): Promise<Outcome> {
  if (file && file.size > LARGEST_UPLOAD)
    return failure((words) => words.tooLarge(sizeOf(LARGEST_UPLOAD)));
  const { role, language, channel } = state;
  const body = new FormData();
  body.set('posted', JSON.stringify({ role, language, channel, action } satisfies Posted));
  if (file) body.set('file', file);
  try {
    return (await (await fetch('/actions', { method: 'POST', body })).json()) as Outcome;
  } catch {
    return failure((words) => words.notSent);
  }
}

/** Shows the error or the form that comes of an action. True if it went through. */
export async function act(action: Action, file?: File): Promise<boolean> {
  update({ error: undefined });
  const { error, form } = await post(action, file);
  if (error) update({ error });
  else if (form || action.kind === 'submit') update({ form });
  return !error;
}
