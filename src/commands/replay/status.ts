import { userMention } from 'discord.js';
import type { Message } from '../../discord/message.js';
import { timeLeft } from '../../replay/timing.js';
import type { Replay } from '../../store/tables.js';
import type { Language } from '../../text/language.js';
import { grouped } from '../../text/numbers.js';
import { orderButtons } from './buttons.js';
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
    buttons: [orderButtons(replay, language)],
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
