import type { APIMessage } from 'discord.js';
import { type Button, componentId } from '../../discord/buttons.js';
import type { Order } from '../../replay/replays.js';
import type { Replay, State } from '../../store/tables.js';
import type { Language } from '../../text/language.js';
import { words } from './status-words.js';

const ORDERS: Record<State, Order[]> = {
  running: ['stop'],
  stopping: ['stop'],
  stopped: ['resume', 'undo'],
  done: ['undo'],
  undoing: ['stop'],
  undoStopped: ['undo'],
  undone: [],
};

/** Each names its replay, so an old summary's Undo never acts on a newer one. */
export function orderButtons(replay: Replay, language: Language): Button[] {
  const orders = ORDERS[replay.state].filter((order) => order !== 'resume' || replay.planId);
  return orders.map((order) => ({
    label: words[language].orders[order],
    id: componentId('replay', order, replay.id),
    style: order === 'resume' ? 'primary' : 'danger',
  }));
}

/** An opening embed is known by its Stop button. */
export function replayOpenedBy(message: APIMessage): string | undefined {
  return /"replay:stop:(\d+)"/.exec(JSON.stringify(message.components ?? []))?.[1];
}
