import { setImmediate as breathe } from 'node:timers/promises';
import type { Database, Replay, State, Tables } from './tables.js';

export type NewReplay = Pick<
  Replay,
  | 'id'
  | 'guildId'
  | 'channelId'
  | 'startId'
  | 'startedBy'
  | 'language'
  | 'paceMs'
  | 'planId'
  | 'steps'
  | 'messages'
  | 'notices'
  | 'rhythmLeftMs'
  | 'isDrill'
>;

const UNBEGUN = {
  state: 'running',
  obstacle: null,
  stepsDone: 0,
  messagesPosted: 0,
  noticesPosted: 0,
  messagesRemoved: 0,
  opened: 0,
  openingId: null,
  openingEditedAt: 0,
  lastMessageId: null,
  inDoubt: 0,
  due: 1,
  owner: null,
  leaseUntil: 0,
} as const;

/** The states in which a replay is changing its channel. */
export const BUSY: readonly State[] = ['running', 'stopping', 'undoing'];

/** What any process may ask or do. What only a replay's runner may do is in `Leases`. */
export class ReplayRows {
  constructor(private readonly database: Database) {}

  /** False if it was added before, or its channel is busy. */
  async add(replay: NewReplay, now: number): Promise<boolean> {
    if (await this.busyIn(replay.channelId)) return false;
    const position = ((await this.lastIn(replay.channelId))?.position ?? 0) + 1;
    const added = await this.database
      .insertInto('replays')
      .values({ ...replay, ...UNBEGUN, position, changedAt: now })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .execute();
    return added.length > 0;
  }

  get(id: string): Promise<Replay | undefined> {
    return this.database.selectFrom('replays').selectAll().where('id', '=', id).executeTakeFirst();
  }

  lastIn(channelId: string): Promise<Replay | undefined> {
    return this.database
      .selectFrom('replays')
      .selectAll()
      .where('channelId', '=', channelId)
      .orderBy('position', 'desc')
      .limit(1)
      .executeTakeFirst();
  }

  /** The last one that has not been undone. */
  lastLeftIn(channelId: string): Promise<Replay | undefined> {
    return this.database
      .selectFrom('replays')
      .selectAll()
      .where('channelId', '=', channelId)
      .where('state', '!=', 'undone')
      .orderBy('position', 'desc')
      .limit(1)
      .executeTakeFirst();
  }

  busyIn(channelId: string): Promise<Replay | undefined> {
    return this.database
      .selectFrom('replays')
      .selectAll()
      .where('channelId', '=', channelId)
      .where('state', 'in', BUSY)
      .executeTakeFirst();
  }

  /** The replay that was started next in the same channel. */
  after({ channelId, position }: Replay): Promise<Replay | undefined> {
    return this.database
      .selectFrom('replays')
      .selectAll()
      .where((where) => where.and({ channelId, position: position + 1 }))
      .executeTakeFirst();
  }

  /** False if the replay has moved on since it was read, or another took its channel. */
  async move(replay: Replay, state: State, now: number): Promise<boolean> {
    try {
      const moved = await this.database
        .updateTable('replays')
        .set({ state, obstacle: null, due: 1, changedAt: now })
        .where((where) => where.and({ id: replay.id, state: replay.state, planId: replay.planId }))
        .returning('id')
        .execute();
      return moved.length > 0;
    } catch (error) {
      if (state === 'running' && (await this.after(replay))) return false;
      throw error;
    }
  }

  /** One at a time, since each takes its messages with it. Gives their number. */
  async remove(which: { guildId: string } | { startedBy: string }): Promise<number> {
    const replays = await this.database
      .selectFrom('replays')
      .select('id')
      .where((where) => where.and(which))
      .execute();
    for (const { id } of replays) {
      await this.database.deleteFrom('replays').where('id', '=', id).execute();
      await breathe();
    }
    return replays.length;
  }

  async dropIdlePlans(idleSince: number): Promise<void> {
    await this.database
      .updateTable('replays')
      .set({ planId: null })
      .where('planId', 'is not', null)
      .where('state', 'not in', BUSY)
      .where('changedAt', '<=', idleSince)
      .execute();
  }
}

/** Who holds which replay. */
export interface Holder {
  id: string;
  owner: string;
}

/**
 * A write here takes effect only for the lease's owner. Each is one statement, so a process that
 * stalls holds no lock against the next owner.
 */
export class Leases {
  constructor(private readonly database: Database) {}

  /** The replays that need a runner and have none. */
  unattended(now: number): Promise<{ id: string; guildId: string }[]> {
    return this.database
      .selectFrom('replays')
      .select(['id', 'guildId'])
      .where('due', '=', 1)
      .where('leaseUntil', '<=', now)
      .execute();
  }

  claim({ id, owner }: Holder, now: number, leaseUntil: number): Promise<Replay | undefined> {
    return this.database
      .updateTable('replays')
      .set({ owner, leaseUntil })
      .where((where) => where.and({ id, due: 1 }))
      .where('leaseUntil', '<=', now)
      .returningAll()
      .executeTakeFirst();
  }

  /** The replay as changed. Nothing if the lease is lost, or the replay has left `state`. */
  save(holder: Holder, changes: Partial<Replay>, state?: State): Promise<Replay | undefined> {
    return this.database
      .updateTable('replays')
      .set(changes)
      .where((where) => where.and({ ...holder, state }))
      .returningAll()
      .executeTakeFirst();
  }
}

/** The ids of the messages that a replay has in its channel. Any write here can be repeated. */
export class Messages {
  constructor(private readonly database: Database) {}

  async add(message: Tables['messages']): Promise<void> {
    await this.database
      .insertInto('messages')
      .values(message)
      .onConflict((conflict) =>
        conflict.columns(['replayId', 'position']).doUpdateSet({ id: message.id }),
      )
      .execute();
  }

  async idAt(replayId: string, position: number): Promise<string | undefined> {
    const row = await this.database
      .selectFrom('messages')
      .select('id')
      .where((where) => where.and({ replayId, position }))
      .executeTakeFirst();
    return row?.id;
  }

  /** Newest first. */
  last(replayId: string, limit: number): Promise<{ position: number; id: string }[]> {
    return this.database
      .selectFrom('messages')
      .select(['position', 'id'])
      .where('replayId', '=', replayId)
      .orderBy('position', 'desc')
      .limit(limit)
      .execute();
  }

  async dropFrom(replayId: string, position: number): Promise<void> {
    await this.database
      .deleteFrom('messages')
      .where('replayId', '=', replayId)
      .where('position', '>=', position)
      .execute();
  }
}
