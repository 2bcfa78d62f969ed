import { checked } from '../errors.js';
import type { Gateway } from '../gateway.js';
import type { World } from '../model/world.js';
import type { Draft } from '../model/write.js';
import { messageBody } from '../rules/message.js';

export interface Call {
  world: World;
  gateway: Gateway;
  params: Record<string, string>;
  query: Record<string, string>;
  body: unknown;
  uploads: Draft['uploads'];
}

/** A handler's result is the JSON body; nothing means 204. */
export type Route = [method: string, path: string, handle: (call: Call) => unknown];

export function draftOf({ body, uploads, params }: Call): Draft {
  return { body: checked(messageBody, body ?? {}), uploads, isByInteraction: 'token' in params };
}
