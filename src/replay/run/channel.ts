import type { Obstacle, Replay } from '../../store/tables.js';

/** The embeds that a replay posts: one opens it, and in a drill another closes it. */
export type CardName = 'opening' | 'question';

/** One of the bot's own channel messages. */
export interface OwnMessage {
  id: string;
  content: string;
  card?: { name: CardName; replayId: string };
}

export interface Page {
  /** Oldest first. */
  own: OwnMessage[];
  /** The page's newest message, whoever wrote it, if there may be more pages. */
  lastId?: string;
}

/**
 * Where a replay plays. No method waits or retries by itself, so nothing is sent long after the
 * runner decided on it. A failure is `Throttled`, `Blocked`, or else leaves the outcome unknown.
 */
export interface Channel {
  /** The new message's id, or null if this nonce made a message that has since been deleted. */
  post(content: string, nonce: string): Promise<string | null>;
  postCard(name: CardName, replay: Replay, nonce: string): Promise<string | null>;
  /** Edits and removals pass over a message that is gone. */
  edit(id: string, content: string): Promise<void>;
  editOpening(id: string, replay: Replay): Promise<void>;
  /** Removes as many from the front of `ids` as one request can, and says how many. */
  remove(ids: string[]): Promise<number>;
  historyAfter(id: string): Promise<Page>;
}

/** Discord did nothing, and wants a pause first. */
export class Throttled extends Error {
  constructor(readonly pause: number) {
    super('Rate limited');
  }
}

/** Discord did nothing, and would refuse again. */
export class Blocked extends Error {
  constructor(
    readonly obstacle: Obstacle,
    readonly code?: number | string,
  ) {
    super('Blocked');
  }
}
