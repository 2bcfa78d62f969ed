import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { ChatEvent, ChatLog } from '../chatlog/chat-log.js';
import type { Store } from '../store/index.js';
import type { Replay } from '../store/tables.js';
import type { Draft } from './draft.js';
import type { Plan, Step } from './plan.js';

const PIECE_BYTES = 128 * 1024;

/** A list for each field of an event, which is far shorter than events. An unused one is empty. */
type Columns = Record<keyof ChatEvent, (string | null | undefined)[]>;
type StoredDraft = Omit<Draft, 'log'> & { log: Omit<ChatLog, 'events'>; columns: Columns };

/** A log that has not been looked through yet. Format 1 stored every preview so. */
export function packLog(log: ChatLog): Uint8Array[] {
  return pack(log);
}

export function packDraft({ log: { events, ...log }, ...draft }: Draft): Uint8Array[] {
  const column = (fieldOf: (event: ChatEvent) => string | undefined): (string | undefined)[] =>
    events.some((event) => fieldOf(event) !== undefined) ? events.map(fieldOf) : [];
  const columns = {
    kind: column(({ kind }) => kind),
    nickname: column(({ nickname }) => nickname),
    id: column(({ id }) => id),
    previous: column(({ previous }) => previous),
    time: column(({ time }) => time),
  };
  return pack({ ...draft, log, columns });
}

function pack(value: ChatLog | StoredDraft): Uint8Array[] {
  const bytes = deflateRawSync(JSON.stringify(value), { level: 1 });
  return Array.from({ length: Math.ceil(bytes.length / PIECE_BYTES) }, (_, index) =>
    bytes.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES),
  );
}

export function unpack(pieces: Uint8Array[]): ChatLog | Draft {
  const stored = JSON.parse(inflateRawSync(Buffer.concat(pieces)).toString()) as
    ChatLog | StoredDraft;
  if (!('columns' in stored)) return stored;
  const { columns, log, ...draft } = stored;
  const events = columns.kind.map((kind, index): ChatEvent => ({
    kind: kind as ChatEvent['kind'],
    nickname: columns.nickname[index]!,
    id: columns.id[index] ?? undefined,
    previous: columns.previous[index] ?? undefined,
    time: columns.time[index] ?? undefined,
  }));
  return { ...draft, log: { ...log, events } };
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
