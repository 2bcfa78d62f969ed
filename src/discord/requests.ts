import {
  type Client,
  DiscordAPIError,
  RateLimitError,
  REST,
  RESTJSONErrorCodes as Codes,
} from 'discord.js';
import { Blocked, Throttled } from '../replay/run/channel.js';
import type { Obstacle } from '../store/tables.js';

const SHORTEST_PAUSE_MS = 100;

const OBSTACLES: Record<number | string, Obstacle | undefined> = {
  [Codes.UnknownChannel]: 'channelGone',
  [Codes.UnknownGuild]: 'channelGone',
  [Codes.MissingAccess]: 'noPermission',
  [Codes.MissingPermissions]: 'noPermission',
  [Codes.InvalidActionOnArchivedThread]: 'threadLocked',
  [Codes.ThreadLocked]: 'threadLocked',
  [Codes.MessageWasBlockedByAutomaticModeration]: 'contentBlocked',
  [Codes.MessageBlockedByHarmfulLinksFilter]: 'contentBlocked',
};

/**
 * The client's own REST sleeps through rate limits and resends after faults, which would let a
 * message go out after a stop or a lost lease. This one sends a request now, once, or throws.
 */
export function impatientRest(client: Client<true>): REST {
  const options = { ...client.rest.options, retries: 0, rejectOnRateLimit: () => true };
  return new REST(options).setToken(client.token);
}

/** Discord's answer, with a failure put in the runner's terms. */
export async function answerTo<Answer>(request: Promise<unknown>): Promise<Answer> {
  try {
    return (await request) as Answer;
  } catch (error) {
    if (error instanceof RateLimitError) {
      throw new Throttled(Math.max(error.retryAfter || error.timeToReset, SHORTEST_PAUSE_MS));
    }
    // An error without a code came from a proxy, and a refused token is not this replay's fault.
    if (error instanceof DiscordAPIError && error.code && error.status !== 401) {
      throw new Blocked(OBSTACLES[error.code] ?? 'other', error.code);
    }
    throw error;
  }
}

export function hasCode(error: unknown, code: Codes): boolean {
  return error instanceof Blocked && error.code === code;
}

/** For `.catch`: a message that is gone gives null. */
export function ifDeleted(error: unknown): null {
  if (hasCode(error, Codes.UnknownMessage)) return null;
  throw error;
}
