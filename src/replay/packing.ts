import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { ChatLog } from '../chatlog/index.js';
import type { Store } from '../store/index.js';
import type { Replay } from '../store/tables.js';
import type { Plan, Step } from './plan.js';

const PIECE_BYTES = 128 * 1024;

/** A preview's log as it is stored: the events, and never the file, which holds chat text. */
export function packLog(log: ChatLog): Uint8Array[] {
  const bytes = deflateRawSync(JSON.stringify(log), { level: 1 });
  return Array.from({ length: Math.ceil(bytes.length / PIECE_BYTES) }, (_, index) =>
    bytes.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES),
  );
}

export function unpackLog(pieces: Uint8Array[]): ChatLog {
  return JSON.parse(inflateRawSync(Buffer.concat(pieces)).toString()) as ChatLog;
}

/** A plan as it is stored: a piece for each step, so that a runner reads only the next one. */
export interface PackedPlan {
  pieces: Uint8Array[];
  messages: number;
  notices: number;
}

export function packPlan({ steps, messages, notices }: Plan): PackedPlan {
  const encoder = new TextEncoder();
  return { pieces: steps.map((step) => encoder.encode(JSON.stringify(step))), messages, notices };
}

/** Nothing after the last step, or once the plan is dropped. */
export async function nextStep(store: Store, replay: Replay): Promise<Step | undefined> {
  const piece = replay.planId && (await store.packs.piece(replay.planId, replay.stepsDone));
  return piece ? (JSON.parse(new TextDecoder().decode(piece)) as Step) : undefined;
}
