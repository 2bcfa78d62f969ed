export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const DISCORD_EPOCH = 1_420_070_400_000;

export function timeOf(id: string): number {
  return Number(BigInt(id) >> 22n) + DISCORD_EPOCH;
}

export function timestampOf(id: string): string {
  return new Date(timeOf(id)).toISOString();
}

export function shardOf(guildId: string, shardCount: number): number {
  return Number(BigInt(guildId) >> 22n) % shardCount;
}

/** Discord's time, which runs by itself and can be moved on, and the ids that are made from it. */
export class Clock {
  private offset: number;
  private lastId = 0n;

  constructor(startsAt = Date.now()) {
    this.offset = startsAt - Date.now();
  }

  now(): number {
    return Date.now() + this.offset;
  }

  advance(milliseconds: number): void {
    this.offset += milliseconds;
  }

  ageOf(id: string): number {
    return this.now() - timeOf(id);
  }

  /** Ids rise with time, so no run repeats an id that a bot stored in an earlier one. */
  nextId(): string {
    const fromTime = BigInt(this.now() - DISCORD_EPOCH) << 22n;
    this.lastId = fromTime > this.lastId ? fromTime : this.lastId + 1n;
    return String(this.lastId);
  }

  nextIdOnShard(shard: number, shardCount: number): string {
    const gap = (shard - shardOf(this.nextId(), shardCount) + shardCount) % shardCount;
    this.lastId += BigInt(gap) << 22n;
    return String(this.lastId);
  }
}
