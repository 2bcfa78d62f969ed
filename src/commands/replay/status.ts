import { userMention } from 'discord.js';
import type { Button } from '../../discord/components.js';
import type { Message } from '../../discord/message.js';
import type { Order } from '../../replay/replays.js';
import { timeLeft } from '../../replay/timing.js';
import type { Replay, State } from '../../store/tables.js';
import type { Language } from '../../text/language.js';
import { grouped } from '../../text/numbers.js';
import { ids } from './choices.js';
import { duration } from './duration.js';
import { words } from './status-words.js';

const BAR_CELLS = 12;

/** The opening embed, its summary, and the answer to each order. It holds nothing from the log. */
export function statusMessage(replay: Replay, language: Language, note?: string): Message {
  const say = words[language];
  const { state, obstacle, messagesPosted, messagesRemoved } = replay;
  const undoing = state.startsWith('undo');
  const stopped = state === 'stopped' || state === 'undoStopped';
  const edits = replay.steps - replay.messages;

  const lines = [
    note ?? say.simulation(userMention(replay.startedBy)),
    '',
    (undoing ? bar(messagesRemoved, messagesPosted) : bar(replay.stepsDone, replay.steps)) +
      (state === 'running' ? ` · ${say.left(duration(timeLeft(replay), language))}` : ''),
    say.posted(
      outOf(replay.noticesPosted, replay.notices),
      outOf(messagesPosted, replay.messages),
    ) + (edits > 0 ? ` · ${say.edits(outOf(replay.stepsDone - messagesPosted, edits))}` : ''),
  ];
  if (undoing) lines.push(say.removed(outOf(messagesRemoved, messagesPosted)));
  if (stopped && replay.inDoubt) lines.push(say.inDoubt);
  if (state === 'stopped' && !replay.planId) lines.push(say.planExpired);
  else if (obstacle) lines.push('', say.obstacles[obstacle], say.thenResume);

  return {
    card: {
      title: `${say.title}: ${say.states[state]}`,
      tone: stopped ? 'warning' : state === 'done' ? 'good' : 'plain',
      description: { lines, style: 'markdown' },
    },
    rows: [orderButtons(replay, language)],
  };
}

function outOf(part: number, whole: number): string {
  return `${grouped(part)}/${grouped(whole)}`;
}

function bar(part: number, whole: number): string {
  const share = whole === 0 ? 1 : part / whole;
  const filled = Math.floor(share * BAR_CELLS);
  return `\`${'█'.repeat(filled)}${'░'.repeat(BAR_CELLS - filled)}\` ${Math.floor(share * 100)}%`;
}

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
function orderButtons(replay: Replay, language: Language): Button[] {
  const orders = ORDERS[replay.state].filter((order) => order !== 'resume' || replay.planId);
  return orders.map((order) => ({
    label: words[language].orders[order],
    id: ids.order.of({ order, replayId: replay.id }),
    style: order === 'resume' ? 'primary' : 'danger',
  }));
}

/** An opening embed is known by its Stop button. */
export function replayOpenedBy(componentId: string): string | undefined {
  const state = ids.order.parse(componentId);
  return state?.order === 'stop' ? state.replayId : undefined;
}
