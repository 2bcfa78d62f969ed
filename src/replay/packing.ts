import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import type { ChatEvent, ChatLog } from '../chatlog/chat-log.js';
import type { Store } from '../store/index.js';
import type { Replay } from '../store/tables.js';
import type { Draft } from './draft.js';
import type { Plan, Step } from './plan.js';

const PIECE_BYTES = 128 * 1024;
const EVENTS_A_LINE = 2000;

/** Some events, as a list for each field, which is far shorter. An unused list is empty. */
type Columns = Record<keyof ChatEvent, (string | null | undefined)[]>;

/** A log that has not been looked through yet. Format 1 stored every preview so. */
export function packLog(log: ChatLog): Uint8Array[] {
  return deflated([JSON.stringify(log)]);
}

/** Lines of JSON: the draft without its events, and then those, a few at a time. */
export function packDraft(draft: Draft): Uint8Array[] {
  const { events } = draft.log;
  function* lines(): Generator<string> {
    yield JSON.stringify({ ...draft, log: { ...draft.log, events: [] } });
    for (let start = 0; start < events.length; start += EVENTS_A_LINE) {
      yield `\n${JSON.stringify(columnsOf(events.slice(start, start + EVENTS_A_LINE)))}`;
    }
  }
  return deflated(lines());
}

export function unpack(pieces: Uint8Array[]): ChatLog | Draft {
  const [head, ...lines] = inflateRawSync(Buffer.concat(pieces)).toString().split('\n');
  const stored = JSON.parse(head) as ChatLog | Draft;
  if ('log' in stored)
    stored.log.events = lines.flatMap((line) => eventsIn(JSON.parse(line) as Columns));
  return stored;
}

function columnsOf(events: ChatEvent[]): Columns {
  const column = (values: (string | undefined)[]): (string | undefined)[] =>
    values.some((value) => value !== undefined) ? values : [];
  return {
    kind: events.map(({ kind }) => kind),
    nickname: events.map(({ nickname }) => nickname),
    id: column(events.map(({ id }) => id)),
    previous: column(events.map(({ previous }) => previous)),
    time: column(events.map(({ time }) => time)),
  };
}

function eventsIn({ kind, nickname, id, previous, time }: Columns): ChatEvent[] {
  return kind.map((_, index) => ({
    kind: kind[index] as ChatEvent['kind'],
    nickname: nickname[index]!,
    id: id[index] ?? undefined,
    previous: previous[index] ?? undefined,
    time: time[index] ?? undefined,
  }));
}

/** Flushed parts join into one deflate stream, so the whole text is never held. */
function deflated(texts: Iterable<string>): Uint8Array[] {
  const options = { level: 1, finishFlush: constants.Z_SYNC_FLUSH };
  const parts = Array.from(texts, (text) => deflateRawSync(text, options));
  const bytes = Buffer.concat([...parts, deflateRawSync('')]);
  return Array.from({ length: Math.ceil(bytes.length / PIECE_BYTES) }, (_, index) =>
    bytes.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES),
  );
}

/** A plan as it is stored: a piece for each step, so that a runner reads only the next one. */
export interface PackedPlan {
  pieces: Uint8Array[];
  messages: number;
  notices: number;
  rhythmLeftMs: number | null;
}

export function packPlan({ steps, messages, notices }: Plan): PackedPlan {
  const encoder = new TextEncoder();
  const pieces = steps.map((step) => encoder.encode(JSON.stringify(step)));
  return { pieces, messages, notices, rhythmLeftMs: steps[0]?.rhythm?.left ?? null };
}

/** Nothing after the last step, or once the plan is dropped. */
export async function nextStep(store: Store, replay: Replay): Promise<Step | undefined> {
  const piece = replay.planId && (await store.packs.piece(replay.planId, replay.stepsDone));
  return piece ? (JSON.parse(new TextDecoder().decode(piece)) as Step) : undefined;
}
