import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { type Context, Hono, type HonoRequest } from 'hono';
import { STATUS_CODES } from 'node:http';
import { ApiError, fail } from '../errors.js';
import type { Gateway } from '../gateway.js';
import type { World } from '../model/world.js';
import { Recent } from '../recent.js';
import { applicationRoutes } from '../routes/application.js';
import { channelRoutes } from '../routes/channels.js';
import { interactionRoutes } from '../routes/interactions.js';
import type { Call, Route } from '../routes/route.js';
import { type ApiRequest, type Failure, failureOf, Faults } from './faults.js';
import { type Answer, RateLimiter, type RateLimits, tooManyRequests } from './rate-limits.js';

const ROUTES = { ...applicationRoutes, ...channelRoutes, ...interactionRoutes };
const LARGEST_REQUEST = 25 * 2 ** 20;

type NodeContext = Context<{ Bindings: HttpBindings }, string>;

/** The way of every REST request: token, injected fault, rate limit, then its route. */
export class Rest {
  readonly app = new Hono<{ Bindings: HttpBindings }>();
  readonly faults = new Faults();
  readonly requests: ApiRequest[] = [];
  readonly limiter: RateLimiter;
  /** Interactions whose answer a fault hid, so that answering again is no violation. */
  private readonly excused: Recent<string, true>;

  constructor(
    private readonly world: World,
    private readonly gateway: Gateway,
    rates?: Partial<RateLimits>,
  ) {
    this.limiter = new RateLimiter(world, rates);
    this.excused = new Recent(world.remember);
    for (const [name, [method, path, handle]] of Object.entries<Route>(ROUTES))
      this.app.on(method, path, (context) => this.serve(context, name, handle));
    this.app.all('*', (context) =>
      this.serve(context, `${context.req.method} ${context.req.path}`, () => fail('unknownRoute')),
    );
  }

  private async serve(context: NodeContext, route: string, handle: Route[2]): Promise<Response> {
    const request: ApiRequest = { route, params: context.req.param(), body: undefined };
    if (this.requests.push(request) > this.world.remember) this.requests.shift();
    const { incoming } = context.env;
    // A body that was cut short is a bot that died, which breaks no rule.
    const outcome = await this.process(context, request, handle).catch((error: unknown) =>
      incoming.errored ? 'close' : this.refuse(request, error),
    );
    if (typeof outcome === 'string') {
      request.status = 0;
      incoming.socket[outcome === 'close' ? 'destroy' : 'resetAndDestroy']();
      return RESPONSE_ALREADY_SENT;
    }
    const { status, code, body, headers } = outcome;
    Object.assign(request, { status, code });
    if (body === undefined) return new Response(null, { status, headers });
    return new Response(JSON.stringify(body), {
      status,
      headers: { ...headers, 'Content-Type': 'application/json' },
    });
  }

  private async process(
    { req }: NodeContext,
    request: ApiRequest,
    handle: Route[2],
  ): Promise<Answer | 'close' | 'reset'> {
    const { world, gateway } = this;
    const { params } = request;
    if (!params.token && req.header('Authorization') !== `Bot ${world.token}`) fail('unauthorized');
    const { body, uploads } = await readBody(req);
    request.body = body;

    const fault = this.faults.take(request);
    const early = await failureOf(fault?.before, request);
    if (early) return answerOf(early);
    const { headers, refusal } = this.limiter.admit(request);
    let answer = refusal;
    try {
      if (!answer) {
        const result = handle({ world, gateway, params, query: req.query(), body, uploads });
        answer = { status: result === undefined ? 204 : 200, body: result };
      }
    } catch (error) {
      answer = this.refuse(request, error);
    }
    const late = await failureOf(fault?.after, request);
    if (!late) return { ...answer, headers: { ...headers, ...answer.headers } };
    if (request.route === 'callback') this.excused.set(params.token, true);
    return answerOf(late);
  }

  private refuse({ route, params }: ApiRequest, error: unknown): Answer {
    if (!(error instanceof ApiError)) throw error;
    const { status, code, message, fields } = error;
    if (error.isViolation && !(code === 40060 && this.excused.has(params.token))) {
      const details = Object.entries(fields).map(([path, reason]) => `; ${path}: ${reason}`);
      this.world.violations.push(`${route}: ${code} ${message}${details.join('')}`);
    }
    return { status, code, body: error };
  }
}

function answerOf(failure: Failure): Answer | 'close' | 'reset' {
  if (typeof failure === 'string') return failure;
  const { status, code, retryAfter = 0.05 } = failure;
  if (status === 429) return tooManyRequests(retryAfter, 'user', code);
  return { status, code, body: { message: STATUS_CODES[status], code: code ?? 0 } };
}

function parseJson(text: string): unknown {
  try {
    return text === '' ? undefined : JSON.parse(text);
  } catch {
    return fail('invalidJson');
  }
}

/** JSON, or multipart with `payload_json` and `files[n]`. */
async function readBody(request: HonoRequest<string>): Promise<Pick<Call, 'body' | 'uploads'>> {
  const uploads: Call['uploads'] = new Map();
  if (!request.header('Content-Type')?.startsWith('multipart/form-data'))
    return { body: parseJson(await request.text()), uploads };

  const parts = await request.formData().catch(() => fail('invalidBody'));
  if (Number(request.header('Content-Length')) > LARGEST_REQUEST) fail('tooLarge');
  let body: unknown;
  for (const [key, part] of parts) {
    if (typeof part !== 'string') {
      const id =
        /^files\[(\d+)\]$/.exec(key)?.[1] ?? fail('invalidBody', { [key]: 'Not files[n]' });
      uploads.set(id, { name: part.name, bytes: Buffer.from(await part.arrayBuffer()) });
    } else if (key === 'payload_json') body = parseJson(part);
  }
  return { body, uploads };
}
