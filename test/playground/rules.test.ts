import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { startPlayground } from '../../src/playground/index.js';
import {
  DAY,
  HOUR,
  type Interaction,
  type LocalDiscord,
  MINUTE,
  startLocalDiscord,
} from '../support/discord.js';

let discord: LocalDiscord;
let messages: string;
let commands: string;

async function call(method: string, path: string, body?: unknown, token = discord.token) {
  const response = await fetch(`${discord.apiUrl}/v10${path}`, {
    method,
    headers: { Authorization: `Bot ${token}` },
    ...(body !== undefined && { body: body instanceof FormData ? body : JSON.stringify(body) }),
  });
  const json = JSON.parse((await response.text()) || '{}');
  return { status: response.status, headers: response.headers, json, code: json.code };
}

const download = (url: string) => fetch(url, { headers: { 'User-Agent': 'DiscordBot (a, 1)' } });
const post = (body: unknown = { content: 'a' }) => call('POST', messages, body);
const answer = ({ id, token }: Interaction, type: number, data?: unknown) =>
  call('POST', `/interactions/${id}/${token}/callback`, { type, data });
const webhook = ({ token }: Interaction) => `/webhooks/${discord.world.bot.id}/${token}`;
const ping = () => discord.member.type('/ping');

function multipart(payload: unknown, ...files: [name: string, bytes: string][]) {
  const form = new FormData();
  form.set('payload_json', JSON.stringify(payload));
  files.forEach(([name, bytes], index) => form.set(`files[${index}]`, new Blob([bytes]), name));
  return form;
}

const text = (length: number) => 'a'.repeat(length);
const many = <T>(length: number, make: (index: number) => T) =>
  Array.from({ length }, (_, i) => make(i));
const option = (name: string, more = {}) => ({ type: 3, name, description: 'd', ...more });
const command = (more = {}) => ({ name: 'ping', description: 'd', ...more });
const button = (id: unknown, more = {}) => ({
  type: 2,
  style: 1,
  label: 'b',
  custom_id: String(id),
  ...more,
});
const select = (size: number, more = {}) => ({
  type: 3,
  custom_id: 's',
  options: many(size, (index) => ({ label: 'o', value: `${index}` })),
  ...more,
});
const row = (...components: unknown[]) => ({ type: 1, components });
const FORM = {
  custom_id: 'f',
  title: 't',
  components: [{ type: 18, label: 'l', component: { type: 4, custom_id: 'box', style: 1 } }],
};

beforeEach(async () => {
  discord = await startLocalDiscord({ attachmentSizeLimit: 10, remember: 20 });
  messages = `/channels/${discord.channel.id}/messages`;
  commands = `/applications/${discord.world.bot.id}/commands`;
  await call('PUT', commands, [command({ options: [option('file', { type: 11 })] })]);
});
afterEach(() => discord.close());

describe('messages', () => {
  const LIMITS: [string, number, (size: number) => unknown][] = [
    ['content', 2000, (n) => ({ content: text(n) })],
    ['nonce', 25, (n) => ({ content: 'a', nonce: text(n) })],
    ['embeds', 10, (n) => ({ embeds: many(n, () => ({ title: 'a' })) })],
    ['title', 256, (n) => ({ embeds: [{ title: text(n) }] })],
    ['description', 4096, (n) => ({ embeds: [{ description: text(n) }] })],
    ['fields', 25, (n) => ({ embeds: [{ fields: many(n, () => ({ name: 'a', value: 'a' })) }] })],
    ['field value', 1024, (n) => ({ embeds: [{ fields: [{ name: 'a', value: text(n) }] }] })],
    [
      'all embeds',
      6000,
      (n) => ({ embeds: [4000, n - 4000].map((m) => ({ description: text(m) })) }),
    ],
    ['rows', 5, (n) => ({ components: many(n, (i) => row(button(i))) })],
    ['buttons', 5, (n) => ({ components: [row(...many(n, (i) => button(i)))] })],
    ['label', 80, (n) => ({ components: [row(button(0, { label: text(n) }))] })],
    ['custom id', 100, (n) => ({ components: [row(button(text(n)))] })],
    ['options', 25, (n) => ({ components: [row(select(n))] })],
    ['choices', 2, (n) => ({ components: [row(select(2, { max_values: n }))] })],
    ['a select’s row', 1, (n) => ({ components: [row(select(1), ...many(n - 1, button))] })],
    ['emoji', 1, (n) => ({ components: [row(button(0, { emoji: { name: '🎯'.repeat(n) } }))] })],
    ['equal ids', 1, (n) => ({ components: many(n, () => row(button('same'))) })],
    ['files', 10, (n) => multipart({}, ...many<[string, string]>(n, () => ['a.txt', 'a']))],
    ['file size', 10, (n) => multipart({}, ['a.txt', text(n)])],
    [
      'alt text',
      1024,
      (n) => multipart({ attachments: [{ id: 0, description: text(n) }] }, ['a.png', 'a']),
    ],
  ];

  test.each(LIMITS)('%s: takes %i and refuses one more', async (_, limit, body) => {
    expect((await post(body(limit))).status).toBe(200);
    expect([50035, 40005]).toContain((await post(body(limit + 1))).code);
    expect(discord.violations).toHaveLength(1);
    expect(discord.channel.messages).toHaveLength(1);
  });

  test('refuses an empty message, a missing picture, a wrong token and an unknown route', async () => {
    expect((await post({ content: ' ' })).code).toBe(50006);
    expect((await post({ embeds: [{ image: { url: 'attachment://a.png' } }] })).code).toBe(50035);
    expect((await call('GET', '/gateway/bot', undefined, 'wrong')).status).toBe(401);
    expect((await call('GET', '/nowhere')).status).toBe(404);
  });

  test('works out pings afresh on each edit', async () => {
    const content = '@everyone <@1> <@&2>';
    const { json } = await post({ content, allowed_mentions: { parse: [], users: ['1'] } });
    expect(discord.pings.splice(0)).toEqual(['<@1>']);
    await call('PATCH', `${messages}/${json.id}`, { content });
    expect(discord.pings).toEqual(content.split(' '));
  });

  test('an edit keeps only the listed files, and a link expires', async () => {
    const { json } = await post(multipart({}, ['a.txt', 'A'], ['b.txt', 'B']));
    const [dropped, kept] = json.attachments;
    const attachments = [{ id: kept.id }, { id: 0 }];
    await call('PATCH', `${messages}/${json.id}`, multipart({ attachments }, ['c.txt', 'C']));
    expect(discord.channel.messages[0].files.map(({ name }) => name)).toEqual(['b.txt', 'c.txt']);
    expect((await download(dropped.url)).status).toBe(404);
    expect(await (await download(kept.url)).text()).toBe('B');
    expect((await fetch(kept.url)).status).toBe(403);
    discord.clock.advance(DAY);
    expect((await download(kept.url)).status).toBe(404);
  });

  test('a nonce holds only when enforced, inside its window, and not in history', async () => {
    const body = { content: 'a', nonce: 'n', enforce_nonce: true };
    const first = await post(body);
    expect((await post(body)).json).toMatchObject({ id: first.json.id, nonce: 'n' });
    expect((await call('GET', messages)).json[0]).not.toHaveProperty('nonce');
    discord.channel.messages[0].delete();
    expect((await post(body)).code).toBe(10008);
    discord.clock.advance(3 * MINUTE);
    await post(body);
    await post({ ...body, enforce_nonce: false });
    expect(discord.channel.lines).toEqual(['a', 'a']);
  });

  test('pages history newest first, and gives none without the permission', async () => {
    const ids = many(6, (index) => discord.member.say(`${index}`).id);
    const read = async (query: string) =>
      (await call('GET', `${messages}?${query}`)).json.map(({ id }) => ids.indexOf(id)).join('');
    expect(await read('limit=2')).toBe('54');
    expect(await read(`limit=2&after=${ids[1]}`)).toBe('32');
    expect(await read(`after=${ids[3]}`)).toBe('54');
    expect(await read(`limit=3&before=${ids[2]}`)).toBe('10');
    expect(await read(`limit=3&around=${ids[2]}`)).toBe('321');
    expect((await call('GET', messages)).json[0].content).toBe('');
    discord.channel.deny('ReadMessageHistory');
    expect(await read('')).toBe('');
  });

  test('bulk delete needs Manage Messages and young messages; its own go one by one', async () => {
    const old = (await post()).json.id;
    discord.clock.advance(15 * DAY);
    const young = many(2, () => discord.member.say('young').id);
    const bulk = (ids: string[]) => call('POST', `${messages}/bulk-delete`, { messages: ids });
    expect((await bulk(young)).code).toBe(50013);
    expect((await call('DELETE', `${messages}/${young[0]}`)).code).toBe(50013);
    discord.guild.allow('ManageMessages');
    expect((await bulk([old, ...young])).code).toBe(50034);
    expect((await bulk(young)).status).toBe(204);
    discord.guild.deny('ManageMessages');
    expect((await call('DELETE', `${messages}/${old}`)).status).toBe(204);
    expect((await call('DELETE', `${messages}/${old}`)).code).toBe(10008);
    expect(discord.channel.messages).toEqual([]);
  });

  test.each([
    ['ViewChannel', 50001],
    ['SendMessages', 50013],
    ['EmbedLinks', 50013],
    ['AttachFiles', 50013],
  ] as const)('a post without %s gives %i', async (permission, code) => {
    discord.channel.deny(permission);
    expect((await post(multipart({ embeds: [{ title: 'a' }] }, ['a.txt', 'a']))).code).toBe(code);
  });

  test('a post reopens an archived thread, but not a locked one', async () => {
    const thread = discord.channel.addThread();
    messages = `/channels/${thread.id}/messages`;
    const path = `${messages}/${(await post()).json.id}`;
    thread.setThread({ archived: true });
    expect((await call('PATCH', path, { content: 'b' })).code).toBe(50083);
    expect((await call('DELETE', path)).code).toBe(50083);
    await post();
    expect(thread.thread.archived).toBe(false);
    thread.setThread({ locked: true });
    expect((await post()).code).toBe(160005);
    discord.channel.delete();
    expect((await post()).code).toBe(10003);
  });

  test('a private thread is closed to the bot until it is added, and reopening needs Send Messages', async () => {
    const thread = discord.channel.addThread('secret', { isPrivate: true });
    const path = `/channels/${thread.id}`;
    expect((await call('GET', path)).code).toBe(50001);
    thread.addBot();
    expect((await call('GET', path)).json.type).toBe(12);
    thread.setThread({ archived: true });
    thread.deny('SendMessages');
    expect((await call('PATCH', path, { archived: false })).code).toBe(50013);
  });

  test('a server may limit uploads, and a request may stall', async () => {
    const upload = () => post(multipart({}, ['a.txt', 'a']));
    discord.guild.limitsUploads = true;
    expect([(await upload()).code, (await post()).status]).toEqual([400001, 200]);
    const stall = discord.inject({ on: ({ files }) => files.includes('a.txt'), before: 'stall' });
    const stalled = upload();
    await expect.poll(() => stall.hits).toBe(1);
    await discord.close();
    await expect(stalled).rejects.toThrow('fetch failed');
  });

  test('limits each channel by its headers, and old edits without them', async () => {
    Object.assign(discord.rates, { route: [2, 600], oldEdits: [1, 600] });
    const { headers, json } = await post();
    expect(headers.get('X-RateLimit-Remaining')).toBe('1');
    await post();
    const refused = await post();
    expect(refused.status).toBe(429);
    expect(Number(refused.headers.get('Retry-After'))).toBe(refused.json.retry_after);
    const elsewhere = `/channels/${discord.guild.addChannel().id}/messages`;
    expect((await call('POST', elsewhere, { content: 'a' })).status).toBe(200);
    discord.clock.advance(2 * HOUR);
    const edit = () => call('PATCH', `${messages}/${json.id}`, { content: 'b' });
    expect([(await edit()).status, (await edit()).code]).toEqual([200, 30046]);
  });

  test('a hook runs at the exact step, on either side of the effect', async () => {
    const seen: number[] = [];
    const count = () => void seen.push(discord.channel.messages.length);
    discord.inject({ on: 'post', skip: 1, before: count, after: count });
    for (let step = 0; step < 3; step++) await post();
    expect(seen).toEqual([1, 2]);
  });
});

describe('interactions', () => {
  test('takes one answer, inside 3 seconds', async () => {
    const [prompt, late] = [ping(), ping()];
    expect((await answer(prompt, 4, { content: 'a' })).status).toBe(204);
    expect((await answer(prompt, 4, { content: 'a' })).code).toBe(40060);
    discord.clock.advance(3001);
    expect((await answer(late, 4, { content: 'a' })).code).toBe(10062);
    expect(discord.violations).toHaveLength(2);
  });

  test('records an interaction that nobody answers', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    const ignored = ping();
    vi.advanceTimersByTime(3000).useRealTimers();
    await expect(ignored.reply()).rejects.toThrow('not acknowledged');
    expect(discord.violations).toEqual(['ping: not acknowledged within 3 seconds']);
  });

  test('a token works from the first answer until 15 minutes have passed', async () => {
    const interaction = ping();
    const followUp = () =>
      call('POST', webhook(interaction), { content: 'a', nonce: 'n', enforce_nonce: true });
    expect((await followUp()).code).toBe(10015);
    await answer(interaction, 4, { content: 'a' });
    await followUp();
    await followUp();
    expect(interaction.followUps).toHaveLength(2);
    discord.clock.advance(15 * MINUTE + 1);
    expect(await followUp()).toMatchObject({ status: 401, code: 50027 });
  });

  test('a follow-up to a public defer is private only once the placeholder is deleted', async () => {
    const [kept, deleted] = [ping(), ping()];
    for (const interaction of [kept, deleted]) await answer(interaction, 5);
    await call('DELETE', `${webhook(deleted)}/messages/%40original`);
    expect(discord.pending()).toHaveLength(2);
    for (const each of [kept, deleted])
      await call('POST', webhook(each), { content: 'a', flags: 64 });
    expect([(await kept.reply()).isPrivate, (await deleted.reply()).isPrivate]).toEqual([
      false,
      true,
    ]);
    expect(discord.pending()).toEqual([]);
  });

  test('a file in a reply needs Attach Files only on the stricter reading', async () => {
    const interaction = ping();
    await answer(interaction, 5);
    discord.channel.deny('AttachFiles');
    const upload = () => call('POST', webhook(interaction), multipart({}, ['a.txt', 'a']));
    expect((await upload()).status).toBe(200);
    discord.world.repliesNeedAttachFiles = true;
    expect((await upload()).code).toBe(50013);
  });

  test('an update needs a message, and a form cannot answer a form', async () => {
    const opening = ping();
    expect((await answer(opening, 7, { content: 'a' })).code).toBe(50035);
    expect((await answer(opening, 9, { ...FORM, title: text(46) })).code).toBe(50035);
    for (const component of [select(1, { disabled: true }), select(1, { min_values: 0 })]) {
      const components = [{ type: 18, label: 'l', component }];
      expect((await answer(opening, 9, { ...FORM, components })).code).toBe(50035);
    }
    await answer(opening, 9, FORM);
    expect(() => discord.member.submit(opening, '')).toThrow('refused');
    expect((await answer(discord.member.submit(opening, 'a'), 9, FORM)).code).toBe(50035);
  });

  test('forgets old interactions with their messages and files', async () => {
    for (let count = 0; count < 30; count++) {
      const interaction = discord.member.type('/ping', { name: 'a.txt', bytes: 'a' });
      await answer(interaction, 4, { content: 'a' });
    }
    const { interactions, cdn } = discord.world;
    const sizes = [
      interactions.size,
      cdn.files.size,
      discord.channel.all.size,
      discord.requests.length,
    ];
    expect(sizes).toEqual([20, 20, 20, 20]);
  });

  test('an upload can stall', async () => {
    const { uploads } = discord.member.type('/ping', { name: 'a', bytes: 'a', stalls: true });
    const reader = (await download(uploads[0].url)).body!.getReader();
    expect((await reader.read()).done).toBe(false);
    const rest = reader.read();
    await discord.close();
    await expect(rest).rejects.toThrow('terminated');
  });
});

describe('user installs', () => {
  beforeEach(() => call('PUT', commands, [command({ contexts: [0, 1, 2] })]));

  test('a guest gets five follow-ups, and nothing with the bot’s token', async () => {
    const { channel } = discord.addGuild({ hasBot: false });
    const user = discord.member.in(channel);
    expect(user.commands).toEqual([]);
    const interaction = user.installApp().type('/ping');
    await answer(interaction, 4, { content: 'a' });
    const followUp = () => call('POST', webhook(interaction), { content: 'a' });
    const codes = (await Promise.all(many(6, followUp))).flatMap(({ code }) => code ?? []);
    expect(codes).toEqual([40094]);
    expect((await call('GET', `/channels/${channel.id}/messages`)).code).toBe(50001);
  });

  test('a server that forbids external apps makes their replies private', async () => {
    const guild = discord.addGuild({ hasBot: false });
    guild.allowsExternalApps = false;
    const interaction = discord.member.installApp().in(guild.channel).type('/ping');
    await answer(interaction, 4, { content: 'a' });
    expect((await interaction.reply()).isPrivate).toBe(true);
  });
});

describe('registration', () => {
  const choices = (length: number) =>
    many(length, (i) => ({ name: text(100), value: `${i}${text(90)}` }));

  test.each([
    ['a capital', { name: 'Ping' }],
    ['a long description', { description: text(101) }],
    ['a long translation', { description_localizations: { ko: text(101) } }],
    ['an unknown locale', { description_localizations: { 'ko-KR': 'a' } }],
    ['optional before required', { options: [option('a'), option('b', { required: true })] }],
    [
      'one name twice',
      { options: [option('a'), option('b', { name_localizations: { ko: 'a' } })] },
    ],
    ['a subcommand beside an option', { options: [option('a', { type: 1 }), option('b')] }],
    ['a message command with a description', { type: 3 }],
    ['26 choices', { options: [option('a', { choices: choices(26) })] }],
    [
      '8000 characters',
      { options: ['a', 'b'].map((name) => option(name, { choices: choices(25) })) },
    ],
  ])('refuses %s', async (_, fault) => {
    expect((await call('PUT', commands, [command(fault)])).code).toBe(50035);
  });

  test('returns commands with ids and defaults, and translations only on request', async () => {
    const [before] = (await call('GET', commands)).json;
    const options = [option('a', { required: false })];
    await call('PUT', commands, [command({ description_localizations: { ko: '핑' }, options })]);
    const [plain] = (await call('GET', commands)).json;
    expect(plain).toMatchObject({ id: before.id, type: 1, nsfw: false, contexts: null });
    expect(plain.options).toEqual([option('a')]);
    expect(plain).not.toHaveProperty('description_localizations');
    const [translated] = (await call('GET', `${commands}?with_localizations=true`)).json;
    expect(translated.description_localizations).toEqual({ ko: '핑' });
  });

  test('installs default to the application’s, and cannot go beyond them', async () => {
    const register = (more = {}) => call('PUT', commands, [command(more)]);
    expect((await register()).json[0].integration_types).toEqual([0, 1]);
    expect((await register({ integration_types: [0] })).json[0].integration_types).toEqual([0]);
    discord.world.userInstall = false;
    const { json } = await call('GET', '/applications/@me');
    expect(json.integration_types_config).toEqual({ 0: {} });
    expect((await register({ integration_types: [0, 1] })).code).toBe(50035);
  });

  test('offers a command only where, and to whom, it is allowed', async () => {
    await call('PUT', commands, [command({ default_member_permissions: '8192', contexts: [0] })]);
    const people = [discord.moderator, discord.member, discord.moderator.inDirectMessage()];
    expect(people.map((user) => user.commands.length)).toEqual([1, 0, 0]);
  });
});

describe('connections', () => {
  const identify = () => ({ op: 2, d: { token: discord.token, intents: 1 } });

  async function connect(first: unknown) {
    const socket = new WebSocket(discord.gateway.url);
    const frames: { op: number; t?: string; d: Record<string, unknown> }[] = [];
    socket.on('message', (data: Buffer) => frames.push(JSON.parse(data.toString())));
    await once(socket, 'open');
    socket.send(JSON.stringify(first));
    return { socket, frames };
  }

  test('a revoked token is refused by the API and the gateway', async () => {
    discord.revokeToken();
    expect((await post()).status).toBe(401);
    const { socket } = await connect(identify());
    expect((await once(socket, 'close'))[0]).toBe(4004);
  });

  test('each session of a token gets the event, and an ended one cannot resume', async () => {
    const both = [await connect(identify()), await connect(identify())];
    await discord.ready(2);
    const shared = ping();
    await answer(shared, 5);
    expect([(await answer(shared, 5)).code, discord.violations]).toEqual([40060, []]);
    for (const { frames } of both)
      await expect.poll(() => frames.at(-1)?.t).toBe('INTERACTION_CREATE');
    discord.gateway.drop(1000);
    const { session_id } = both[0].frames[1].d;
    const { frames } = await connect({ op: 6, d: { token: discord.token, session_id, seq: 3 } });
    await expect.poll(() => frames.at(-1)?.op).toBe(9);
  });

  test.each([{ Host: 'other.test' }, { Origin: 'http://other.test' }, { Origin: 'null' }])(
    'refuses %o over HTTP and WebSocket',
    async (headers) => {
      const response = await new Promise<IncomingMessage>((resolve) =>
        get(discord.site.origin, { headers }, resolve),
      );
      expect(response.resume().statusCode).toBe(403);
      await expect(once(new WebSocket(discord.gateway.url, { headers }), 'open')).rejects.toThrow(
        '403',
      );
    },
  );

  test('a busy port is refused by its number', async () => {
    const port = Number(new URL(discord.apiUrl).port);
    await expect(startPlayground({ port })).rejects.toMatchObject({
      grounds: { reason: { en: expect.stringContaining(`Port ${port} is in use`) } },
    });
  });
});
