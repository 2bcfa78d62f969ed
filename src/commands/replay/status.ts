import { SnowflakeUtil, time, userMention } from 'discord.js';
import type { Button } from '../../discord/components.js';
import type { Message } from '../../discord/message.js';
import { defer, deferUpdate, reply, update } from '../../discord/reply.js';
import type { Order } from '../../replay/replays.js';
import { duration, timeLeft } from '../../replay/timing.js';
import { BUSY } from '../../store/replays.js';
import type { Replay, State } from '../../store/tables.js';
import { type Language, languageOf, type Localized } from '../../text/language.js';
import { grouped } from '../../text/numbers.js';
import { Refusal } from '../../text/refusal.js';
import type { Context } from '../command.js';
import { drillButtons } from './drill.js';
import { ids } from './ids.js';
import { checkBot, type InServer, threadHidden } from './permissions.js';

const en = {
  title: 'Replay',
  simulation: (starter: string) =>
    `A simulation from a chat log: nobody is really joining or leaving. Started by ${starter}.`,
  drill: (starter: string) =>
    `A drill with an invented log: nobody is really joining or leaving. Watch, and guess what happens. Started by ${starter}.`,
  states: {
    running: 'running',
    stopping: 'stopping',
    stopped: 'stopped',
    done: 'done',
    undoing: 'being undone',
    undoStopped: 'partly undone',
    undone: 'undone',
  },
  orders: { stop: 'Stop', resume: 'Resume', undo: 'Undo' },
  posted: (notices: string, messages: string) =>
    `Posted: notices ${notices} · messages ${messages}`,
  edits: (edits: string) => `edits ${edits}`,
  removed: (messages: string) => `Removed: messages ${messages}`,
  inDoubt: 'Discord has not confirmed one more message. Resume or undo checks the channel for it.',
  planExpired: 'Its text was deleted after 7 days, so it can be undone but not resumed.',
  left: (time: string) => `about ${time} left`,
  needless: {
    stop: 'There is nothing to stop.',
    resume: 'There is nothing to resume.',
    undo: 'It is already undone, or being undone.',
  },
  undoResumed: 'What had been stopped was an undo, so I went on **removing** its messages.',
  cannotGoBack: 'Undo or `/replay resume` removes the rest. It cannot go back to posting.',
  anotherLeft: (starter: string, when: string) =>
    `That replay is already undone. This one, which ${starter} started ${when}, is still in the channel.`,
  obstacles: {
    channelGone: 'The channel no longer exists.',
    noPermission:
      'I lost a permission here. I need View Channel, Send Messages (or Send Messages in Threads), Embed Links and Read Message History.',
    threadHidden: threadHidden.en,
    threadArchived:
      'The thread is archived, and I may not reopen it. Reopen it for me, and unlock it if it is locked.',
    threadLocked: 'The thread is locked. Unlock it first.',
    contentBlocked: 'AutoMod or Discord’s link filter blocked the next message.',
    other: 'Discord refused the next request.',
  },
  thenResume: 'Once that is fixed, go on with the button below or `/replay resume`.',
};

const ko: typeof en = {
  title: '리플레이',
  simulation: (starter) =>
    `채팅 기록을 재현하는 시뮬레이션입니다. 실제로 들어오거나 나가는 사람은 없습니다. ${starter}님이 시작했습니다.`,
  drill: (starter) =>
    `가상 로그로 하는 훈련입니다. 실제로 들어오거나 나가는 사람은 없습니다. 지켜보면서 무슨 일인지 맞혀 보세요. ${starter}님이 시작했습니다.`,
  states: {
    running: '진행 중',
    stopping: '중지하는 중',
    stopped: '중지됨',
    done: '완료',
    undoing: '되돌리는 중',
    undoStopped: '되돌리다 중지됨',
    undone: '되돌리기 완료',
  },
  orders: { stop: '중지', resume: '이어서 하기', undo: '되돌리기' },
  posted: (notices, messages) => `게시: 알림 ${notices} · 메시지 ${messages}`,
  edits: (edits) => `수정 ${edits}`,
  removed: (messages) => `삭제: 메시지 ${messages}`,
  inDoubt:
    '게시 여부가 확인되지 않은 메시지가 하나 있습니다. 이어서 하거나 되돌릴 때 채널에서 확인합니다.',
  planExpired: '7일이 지나 내용이 삭제되었습니다. 되돌릴 수는 있지만 이어서 할 수는 없습니다.',
  left: (time) => `약 ${time} 남음`,
  needless: {
    stop: '중지할 작업이 없습니다.',
    resume: '이어서 할 작업이 없습니다.',
    undo: '이미 되돌렸거나 되돌리는 중입니다.',
  },
  undoResumed: '중지되어 있던 작업이 되돌리기여서, 남은 메시지를 이어서 **삭제**합니다.',
  cannotGoBack:
    '되돌리기 버튼이나 `/replay resume` 명령어는 남은 메시지를 삭제합니다. 다시 재생할 수는 없습니다.',
  anotherLeft: (starter, when) =>
    `그 리플레이는 이미 되돌렸습니다. ${starter}님이 ${when} 시작한 이 리플레이는 아직 채널에 남아 있습니다.`,
  obstacles: {
    channelGone: '채널이 없어졌습니다.',
    noPermission:
      '이 채널에서 봇의 권한이 부족합니다. 채널 보기, 메시지 보내기(스레드에서는 스레드에서 메시지 보내기), 링크 첨부, 메시지 기록 보기 권한이 필요합니다.',
    threadHidden: threadHidden.ko,
    threadArchived:
      '스레드가 보관되어 있는데 봇이 다시 열 수 없습니다. 스레드를 열고, 잠겨 있다면 잠금도 풀어 주세요.',
    threadLocked: '스레드가 잠겨 있습니다. 먼저 잠금을 풀어 주세요.',
    contentBlocked: 'AutoMod 또는 디스코드의 링크 필터가 다음 메시지를 차단했습니다.',
    other: '디스코드가 다음 요청을 거부했습니다.',
  },
  thenResume: '해결한 뒤 아래 버튼이나 `/replay resume` 명령어로 이어서 할 수 있습니다.',
};

const words: Localized<typeof en> = { en, ko };

const refusals = {
  noReplay: {
    en: 'There is no replay in this channel. Begin one with /replay start.',
    ko: '이 채널에는 리플레이가 없습니다. /replay start 명령어로 시작해 주세요.',
  },
};

const BAR_CELLS = 12;

/** The opening embed, its summary, and the answer to each order. It holds nothing from the log. */
export function statusMessage(replay: Replay, language: Language, note?: string): Message {
  const say = words[language];
  const { state, obstacle, messagesPosted, messagesRemoved } = replay;
  const undoing = state.startsWith('undo');
  const stopped = state === 'stopped' || state === 'undoStopped';
  const isOpenDrill = replay.isDrill && !undoing;
  const edits = replay.steps - replay.messages;

  const lines = [
    note ?? (replay.isDrill ? say.drill : say.simulation)(userMention(replay.startedBy)),
    '',
    (undoing ? bar(messagesRemoved, messagesPosted) : bar(replay.stepsDone, replay.steps)) +
      (state === 'running' ? ` · ${say.left(duration(timeLeft(replay), language))}` : ''),
    say.posted(
      outOf(replay.noticesPosted, replay.notices),
      outOf(messagesPosted, replay.messages),
    ) + (edits > 0 ? ` · ${say.edits(outOf(replay.stepsDone - messagesPosted, edits))}` : ''),
  ];
  if (undoing) lines.push(say.removed(outOf(messagesRemoved, messagesPosted)));
  if (state === 'undoStopped') lines.push(say.cannotGoBack);
  if (stopped && replay.inDoubt) lines.push(say.inDoubt);
  if (state === 'stopped' && !replay.planId) lines.push(say.planExpired);
  else if (obstacle) lines.push('', say.obstacles[obstacle], say.thenResume);

  return {
    card: {
      title: `${say.title}: ${say.states[state]}`,
      tone: stopped ? 'warning' : state === 'done' ? 'good' : 'plain',
      description: { lines, style: 'markdown' },
    },
    rows: [
      orderButtons(replay, language),
      isOpenDrill ? drillButtons(replay.id, !BUSY.includes(state), language) : [],
    ],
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

/** How long a reply waits for an order to take effect, so that it can say what came of it. */
const PATIENCE_MS = 4000;

/** Acts on the replay that a button names, or else on the last one started in this channel. */
export async function control(
  interaction: InServer,
  { order, replayId }: { order: Order | 'status'; replayId?: string },
  context: Context,
): Promise<void> {
  const { channelId, locale } = interaction;
  // A private status is brought up to date, so that no stale copy keeps its buttons.
  const isOnStatus = interaction.isButton() && interaction.message.flags.has('Ephemeral');
  await (isOnStatus ? deferUpdate(interaction) : defer(interaction, true));
  const { replays } = context.store;
  const found = await (replayId ? replays.get(replayId) : replays.lastIn(channelId));
  if (!found) throw new Refusal(refusals.noReplay);
  if (order === 'resume' && found.state === 'stopped') checkBot(interaction);

  const language = languageOf(locale);
  const status =
    order === 'status'
      ? statusMessage(found, language)
      : await obey(order, found, language, context);
  const message = { ...status, private: true };
  await (isOnStatus ? update(interaction, message) : reply(interaction, message));
}

/** Gives the order, and says what came of it. */
async function obey(
  order: Order,
  replay: Replay,
  language: Language,
  { replays, store }: Context,
): Promise<Message> {
  const say = words[language];
  if (order === 'undo' && replay.state === 'undone') {
    const left = await store.replays.lastLeftIn(replay.channelId);
    if (left) {
      const note = say.anotherLeft(userMention(left.startedBy), startOf(left));
      // A later replay was started, so this one cannot be resumed.
      const rows = [orderButtons({ ...left, planId: null }, language)];
      return { ...statusMessage(left, language, note), rows };
    }
  }
  const isObeyed = await replays.order(replay.id, order);
  const hasGoneOn = ({ state, stepsDone }: Replay): boolean =>
    state === 'running' && stepsDone > replay.stepsDone;
  const now = (await replays.watch(replay.id, isObeyed ? PATIENCE_MS : 0, hasGoneOn)) ?? replay;
  if (!isObeyed) return statusMessage(now, language, say.needless[order]);
  const isUndoResumed = order === 'resume' && replay.state === 'undoStopped';
  return statusMessage(now, language, isUndoResumed ? say.undoResumed : undefined);
}

function startOf({ startId }: Replay): string {
  return time(new Date(SnowflakeUtil.timestampFrom(startId)), 'R');
}
