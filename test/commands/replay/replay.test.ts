import { PermissionsBitField } from 'discord.js';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, test, vi } from 'vitest';
import { botLacks } from '../../../src/commands/replay/permissions.js';
import { startBot } from '../../support/bot.js';
import { scratchFolder } from '../../support/cli.js';
import {
  Callback,
  DAY,
  expectGoodConduct,
  type LocalDiscord,
  type Message,
  MINUTE,
  startLocalDiscord,
} from '../../support/discord.js';
import { ANSWER, repeats, SAMPLE, stage, until } from './stage.js';

const labels = (message: Message) => message.buttons.map((button) => button.label);
const fileText = (message: Message, name: string) =>
  new TextDecoder().decode(message.files.find((file) => file.name === name)!.bytes);

const EXPORT = [
  'Study 님과 카카오톡 대화',
  '저장한 날짜 : 2024-03-10 09:00:00',
  '',
  '--------------- 2024년 3월 9일 토요일 ---------------',
  '무지님이 들어왔습니다.',
  '[무지] [오후 11:56] a secret remark',
  '무지님을 내보냈습니다.',
  '무지님이 들어왔습니다.',
  '콘님이 나갔습니다.',
].join('\r\n');

// The tests mostly wait.
vi.setConfig({ maxConcurrency: 12 });

let discord: LocalDiscord;
let bot: Awaited<ReturnType<typeof startBot>>;
const folder = scratchFolder();
const onDisk = (text: string) =>
  readdirSync(folder).some((name) => readFileSync(join(folder, name)).includes(text));

const reaches = (state: string, { id }: { id: string }) =>
  until(async () => (await bot.store.replays.lastIn(id))?.state === state);

beforeAll(async () => {
  discord = await startLocalDiscord();
  bot = await startBot(discord, { env: { DATABASE_URL: `file:${join(folder, 'kotebot.db')}` } });
});

afterAll(async () => {
  await bot.stop();
  await discord.close();
  expectGoodConduct(discord);
});

describe.concurrent('the preview', () => {
  test('is private, posts nothing, and switches view without a new upload', async ({ expect }) => {
    const { channel, moderator, shows } = stage(discord);
    const preview = await moderator
      .run('replay start', { file: { name: 'log', bytes: SAMPLE } })
      .reply();
    expect(preview.isPrivate).toBe(true);
    expect(labels(preview)).toEqual(['Start', 'Cancel', 'live', 'final', 'history']);
    expect(preview.text).toContain(
      '4 notices in 4 messages, with 3 edits. It takes about 3 seconds',
    );
    expect(preview.text).toMatch(/View: live.*\nThe default here/);
    expect(preview.field('First lines')).toBe(ANSWER.join('\n'));
    expect(preview.field('Who is who')).toBe(
      'People: 2 · Joins: 3 · Leaves: 1 · Kicks: 0 · Renames: 2',
    );
    expect(preview.field('Came back under another name (1)')).toBe('Muzi → Prodo');
    expect(fileText(preview, 'transcript.txt').trim().split('\r\n')).toEqual(ANSWER);
    expect(fileText(preview, 'people.csv')).toContain('uid4567');
    expect(preview.files[0].description).toContain('2 at most');
    const names = preview.files.map((file) => file.name);
    expect(names).toEqual(['picture.png', 'transcript.txt', 'people.csv']);

    await moderator.press(preview, 'history').reply();
    expect(preview.text).toContain('Your choice. The default here is live.');
    expect(preview.files.map((file) => file.name)).toEqual(names);
    const transcript = fileText(preview, 'transcript.txt').trim().split('\r\n');
    expect(transcript).toHaveLength(5);
    expect(channel.messages).toEqual([]);

    await moderator.press(preview).reply();
    await shows('Replay: done');
    expect(channel.lines).toEqual(transcript);
    expect(preview.buttons).toMatchObject([{ label: 'Started', disabled: true }]);
    expect(preview.files.map((file) => file.name)).toEqual(names);
  });

  test('claims only what an export shows, and keeps its chat to itself', async ({ expect }) => {
    const { moderator, channel, preview, shows } = stage(discord, undefined, 'ko');
    const message = await preview({ file: { name: 'log.json', bytes: EXPORT } });
    expect(labels(message)[0]).toBe('시작');
    for (const claim of [
      '보기: history',
      '채팅 메시지 1개',
      '닉네임 하나를 한 사람으로',
      '닉네임 변경: 알 수 없음',
    ]) {
      expect(message.text).toContain(claim);
    }
    expect(message.field('강퇴 후 다시 들어온 사람 (1)')).toBe('무지 (1회)');

    await moderator.press(message).reply();
    await shows('리플레이: 완료');
    expect(channel.lines[1]).toBe('2024-03-09 · 무지님을 내보냈습니다.');
    const seen = [
      discord.requests,
      bot.logs,
      message.files.map((file) => fileText(message, file.name)),
    ];
    expect(JSON.stringify(seen)).not.toContain('secret');
  });

  test('comes from a form when there is no log or file, and keeps the options', async ({
    expect,
  }) => {
    const { moderator, channel, shows } = stage(discord);
    const opening = moderator.type('/replay start names:final pace:0 language:ko');
    expect(await opening.acknowledged()).toBe(Callback.Form);
    const preview = await moderator
      .submit(opening, 'Enter a Big Muzi\nChange a @everyone *x*')
      .reply();
    expect(preview.text).toContain('View: final');
    await moderator.press(preview).reply();
    await shows('리플레이: 완료');
    expect(channel.lines).toEqual(['\\@everyone \\*x\\*님이 들어왔습니다.']);
  });

  test('is a button away from a moderator’s /openchat, and not from a member’s', async ({
    expect,
  }) => {
    const { moderator, channel, shows } = stage(discord);
    const member = discord.addUser({ channel });
    expect(labels(await member.run('openchat', { input: SAMPLE }).reply())).toEqual([]);
    const answer = await moderator.run('openchat', { input: SAMPLE }).reply();
    expect((await member.press(answer).reply()).text).toContain('Manage Messages');
    await moderator.press(await moderator.press(answer).reply(), 'Start').reply();
    await shows('Replay: done');
    expect(channel.lines).toEqual(ANSWER);
  });

  test('offers no Start where it could not work, but still the transcript', async ({ expect }) => {
    const { channel, moderator, preview } = stage(discord);
    const renames = Array.from({ length: 500 }, (_, index) => `Change a n${index}`).join('\n');
    const bytes = repeats(3).log.replaceAll(/ (?=[EL])/g, '\n') + '\nEnter a Muzi\n' + renames;
    const tooMany = await preview({ file: { name: 'log', bytes }, names: 'live' });
    const nothing = await preview({ log: 'Change a Muzi' });
    channel.deny('ReadMessageHistory', 'SendMessages');
    const forbidden = await preview({ log: SAMPLE });
    expect(tooMany.text).toContain('over 2,000 requests');
    expect(nothing.text).toContain('nothing to post');
    expect(forbidden.text).toContain('Send Messages, Read Message History');
    for (const message of [tooMany, nothing, forbidden]) {
      expect(labels(message)).not.toContain('Start');
      expect(message.files.map((file) => file.name)).toContain('transcript.txt');
    }
    channel.allow('ReadMessageHistory', 'SendMessages');
    expect(labels(await moderator.press(forbidden, 'live').reply())[0]).toBe('Start');
  });

  test('arrives without Attach Files, and fits with the longest names', async ({ expect }) => {
    const { channel, preview } = stage(discord);
    channel.deny('AttachFiles');
    const visits = Array.from({ length: 30 }, (_, id) => [
      `Enter ${id} ${'*'.repeat(32)}`,
      `Leave ${id}`,
      `Enter ${id} ${'_'.repeat(32)}`,
    ]);
    const message = await preview({ log: visits.flat().join('\n') });
    expect(message.files).toEqual([]);
    expect(message.text).toContain('Attach Files');
    expect(message.field('Joined more than once (30)')).toMatch(/20 more/);
  });

  test('refuses a broken log, two logs, a member, and a Start that is no longer allowed', async ({
    expect,
  }) => {
    const { channel, moderator, preview, order } = stage(discord);
    const file = { name: 'log', bytes: 'Enter a Muzi\nDance a\n' };
    expect((await preview({ file })).text).toMatch(/line 2/i);
    expect((await preview({ file, log: SAMPLE })).text).toContain('not both');
    expect((await preview({ file: { ...file, claimedSize: 26 * 2 ** 20 } })).text).toContain(
      '25 MiB',
    );
    expect((await order('status')).text).toContain('no replay in this channel');
    expect((await discord.member.runUnchecked('replay undo').reply()).text).toContain(
      'Manage Messages',
    );
    expect((await moderator.inDirectMessage().runUnchecked('replay stop').reply()).text).toContain(
      'only in a server',
    );

    const message = await preview({ log: SAMPLE });
    moderator.profile.role = 'member';
    expect((await moderator.press(message).reply()).text).toContain('Manage Messages');
    moderator.profile.role = 'moderator';
    channel.deny('EmbedLinks');
    expect((await moderator.press(message).reply()).text).toContain('Embed Links');
    expect(channel.messages).toEqual([]);
  });

  test('asks for Connect in a voice channel, whose history needs it', ({ expect }) => {
    const channel = { isThread: () => false, isVoiceBased: () => true };
    const appPermissions = new PermissionsBitField(117_760n);
    expect(botLacks({ channel, appPermissions } as never)?.en).toMatch(/permissions: Connect\./);
  });

  test('is gone once cancelled', async ({ expect }) => {
    const { moderator, preview } = stage(discord);
    const message = await preview({ log: SAMPLE });
    const previewId = message.cause!.id;
    expect(await bot.store.packs.piece(previewId, 0)).toBeDefined();
    await moderator.press(message, 'Cancel').reply();
    expect(message).toMatchObject({
      buttons: [],
      files: [],
      text: expect.stringContaining('Cancelled'),
    });
    expect(await bot.store.packs.piece(previewId, 0)).toBeUndefined();
  });
});

describe.concurrent('a replay', () => {
  test('opens with an embed, ends as the answer, and leaves no text behind', async ({ expect }) => {
    const { channel, moderator, start, shows, requests } = stage(discord);
    await start({ log: SAMPLE.replace('Ryan', 'Unmistakable') });
    await shows('Replay: done');
    const [opening, ...notices] = channel.messages;
    expect(channel.lines).toEqual(ANSWER.with(1, 'Unmistakable joined.'));
    expect(opening.text).toMatch(new RegExp(`simulation.*<@${moderator.author.id}>`));
    expect(opening.text).toContain('notices 4/4 · messages 4/4 · edits 3/3');
    expect(labels(opening)).toEqual(['Undo']);
    expect(notices.every(({ flags }) => flags & 4096)).toBe(true);
    expect(requests('post')[1].body).toMatchObject({
      content: 'Muzi joined.',
      enforce_nonce: true,
    });
    expect(onDisk('Unmistakable')).toBe(false);
  });

  test('starts once however often Start is pressed, and one at a time', async ({ expect }) => {
    const { channel, moderator, preview, openings, order } = stage(discord);
    const [first, second] = [
      await preview({ log: SAMPLE, pace: 600 }),
      await preview({ log: 'Enter b Con' }),
    ];
    const presses = [1, 2, 3].map(() => moderator.press(first).reply());
    const replies = (await Promise.all(presses)).filter((reply) => reply !== first);
    expect(replies.map(({ text }) => text.includes('already been started'))).toEqual([true, true]);
    expect((await moderator.press(second).reply()).text).toContain('Another replay');
    await until(() => channel.lines.length > 0);
    await order('stop');
    await reaches('stopped', channel);
    await moderator.press(second).reply();
    await reaches('done', channel);
    expect(channel.lines).toEqual(['Muzi joined.', 'Con joined.']);
    expect(openings()).toHaveLength(2);
  });

  test('shows progress, and stops, reports and resumes', async ({ expect }) => {
    const { channel, moderator, start, shows, order, inject, openings } = stage(discord);
    const { log, lines } = repeats(10);
    const limited = inject('post', {
      skip: 4,
      times: Infinity,
      before: { status: 429, retryAfter: 1 },
    });
    await start({ log });
    await shows('notices 3/20');
    const [opening] = openings();
    expect(opening.text).toMatch(/Replay: running[^]*█░+` 15% · about 12 seconds left/);
    expect((await discord.member.in(channel).press(opening, 'Stop').reply()).text).toContain(
      'Manage Messages',
    );

    const stopped = await moderator.press(opening, 'Stop').reply();
    expect(stopped.text).toMatch(/Replay: stopped[^]*notices 3\/20/);
    expect((await order('stop')).text).toContain('nothing to stop');
    limited.remove();
    await sleep(1500);
    expect(channel.lines).toHaveLength(3);
    expect(await moderator.press(stopped, 'Resume').reply()).toBe(stopped);
    expect(labels(stopped)).not.toContain('Resume');
    await reaches('done', channel);
    expect(channel.lines).toEqual(lines);
  });

  test.for([
    { before: { status: 502 } },
    { after: { status: 500 } },
    { after: 'close' },
    { after: 'reset' },
    { before: { status: 429, retryAfter: 0.05 } },
  ] as const)(
    'loses and doubles nothing when every other request meets %j',
    async (fault, { expect }) => {
      const { channel, start, inject, openings } = stage(discord);
      for (const route of ['post', 'edit']) {
        for (let skip = 0; skip < 5; skip++) inject(route, { ...fault, skip });
      }
      await start();
      await reaches('done', channel);
      expect(channel.lines).toEqual(ANSWER);
      expect(openings()).toHaveLength(1);
    },
  );

  test('goes on past a deleted message, and a deleted opening embed', async ({ expect }) => {
    const { channel, start, inject } = stage(discord);
    inject('post', {
      skip: 3,
      before: () => channel.messages.slice(0, 2).forEach((message) => message.delete()),
    });
    await start();
    await reaches('done', channel);
    expect(channel.lines).toEqual(ANSWER.slice(1));
  });

  test.for([
    { code: 50013, reason: 'lost a permission' },
    { code: 200000, reason: 'AutoMod' },
    { code: 160005, reason: 'locked' },
    { code: 10003, reason: 'no longer exists' },
  ])(
    'stops with the reason on error $code, and can be resumed',
    async ({ code, reason }, { expect }) => {
      const { channel, start, inject, order, shows } = stage(discord);
      inject('post', { skip: 2, times: 2, before: { status: 403, code } });
      await start();
      await shows(reason);
      expect((await order('status')).text).toMatch(
        new RegExp(`stopped[^]*messages 1/4[^]*${reason}`),
      );
      expect((await order('resume')).text).toContain(reason);
      await order('resume');
      await until(() => channel.lines.join() === ANSWER.join());
    },
  );

  test('tells the moderator when it cannot even open', async ({ expect }) => {
    const { moderator, preview, inject } = stage(discord);
    inject('post', { before: { status: 403, code: 50001 } });
    const press = moderator.press(await preview({ log: SAMPLE }));
    await until(() => press.followUps.length > 0);
    expect(press.followUps[0].text).toContain('lost a permission');
  });

  test('does not take a history that it may not read for an empty one', async ({ expect }) => {
    const { channel, start, inject, order, shows, requests } = stage(discord);
    inject('post', { skip: 1, after: () => (channel.deny('ReadMessageHistory'), 'close') });
    await start();
    await shows('not confirmed one more message');
    expect((await order('resume')).text).toContain('Read Message History');
    channel.allow('ReadMessageHistory');
    await order('resume');
    await until(() => channel.lines.join() === ANSWER.join());
    expect(requests('post')).toHaveLength(5);
  });

  test('finds its post in doubt behind pages of other messages', async ({ expect }) => {
    const { channel, moderator, start, inject, shows, requests } = stage(discord);
    inject('post', {
      skip: 1,
      async before() {
        await moderator.type('/dice 1 2 3 4').reply();
        for (let count = 0; count < 250; count++) moderator.say('Muzi joined.');
      },
      after: 'close',
    });
    for (const skip of [1, 2])
      inject('history', { skip, before: { status: 429, retryAfter: 0.05 } });
    await start();
    await shows('Replay: done');
    expect(channel.lines).toEqual([...Array(250).fill('Muzi joined.'), ...ANSWER]);
    expect(requests('post')).toHaveLength(5);
    expect(requests('history').filter(({ status }) => status === 200)).toHaveLength(3);
  });
});

describe.concurrent('undo', () => {
  test('removes its own replay’s messages and no others, from an old summary', async ({
    expect,
  }) => {
    const { channel, moderator, start, shows, openings, order } = stage(discord);
    await start();
    await shows('Replay: done');
    const firsts = channel.messages;
    moderator.say('Prodo joined.');
    await start();
    await until(() => openings().length === 2);
    await shows('Replay: done');
    const others = channel.messages.filter((message) => !firsts.includes(message));

    await moderator.press(firsts[0], 'Undo').reply();
    await until(() => firsts[0].isDeleted);
    expect(channel.messages).toEqual(others);
    expect((await order('status')).text).toContain('Replay: done');
  });

  test('deletes in bulk with Manage Messages, and one by one if that is refused', async ({
    expect,
  }) => {
    const { channel, start, order, inject, requests } = stage(discord);
    channel.allow('ManageMessages');
    await start({ log: repeats(53).log });
    await until(() => channel.lines.length === 106);
    inject('bulkDelete', { skip: 1, before: { status: 403, code: 60003 } });
    await order('undo');
    await reaches('undone', channel);
    expect((await order('undo')).text).toMatch(/already[^]*Removed: messages 106\/106/);
    expect(channel.messages).toEqual([]);
    expect([requests('bulkDelete').length, requests('delete').length]).toEqual([2, 7]);
  });

  test('works in a thread that gets archived, and waits out a lock', async ({ expect }) => {
    const thread = discord.guild.addChannel().addThread();
    const { start, shows, order, inject } = stage(discord, thread);
    inject('edit', { before: () => thread.setThread({ archived: true }) });
    await start();
    await shows('Replay: done');
    expect(thread.lines).toEqual(ANSWER);

    inject('delete', { skip: 1, before: () => thread.setThread({ archived: true, locked: true }) });
    await order('undo');
    await reaches('undoStopped', thread);
    thread.setThread({ archived: false, locked: false });
    expect((await order('status')).text).toMatch(
      /partly undone[^]*Removed: messages 1\/4[^]*locked/,
    );
    inject('delete', { before: () => thread.setThread({ archived: true }) });
    await order('resume');
    await until(() => thread.messages.length === 0);
  });
});

test.concurrent('a server’s data goes with the bot, but not with an outage', async ({ expect }) => {
  const [removed, down] = [discord.addGuild(), discord.addGuild()];
  for (const guild of [removed, down]) {
    await stage(discord, guild.channel).start({ log: `Enter a Of${guild.id} Leave a`, pace: 600 });
  }
  down.startOutage();
  removed.removeBot();
  await until(() => !onDisk(`Of${removed.id}`));
  expect(await bot.store.retention.guildIds()).not.toContain(removed.id);
  expect(onDisk(`Of${down.id}`)).toBe(true);
});

test.concurrent(
  'a replay outlives its token and its gateway, and is undone at any age',
  async ({ expect, onTestFinished }) => {
    const past = await startLocalDiscord({ startsAt: Date.now() - 15 * DAY });
    const own = await startBot(past);
    onTestFinished(() => own.stop().then(() => past.close()));
    const { channel, start, inject, shows, order, requests } = stage(past);
    channel.allow('ManageMessages');
    inject('post', { skip: 2, before: () => until(() => past.gateway.resumes > 0) });
    await start();
    past.clock.advance(16 * MINUTE);
    past.gateway.drop(4000);
    await shows('Replay: done');
    expect(channel.lines).toEqual(ANSWER);

    past.clock.advance(15 * DAY - 16 * MINUTE);
    await order('undo');
    await until(() => channel.messages.length === 0);
    expect([requests('bulkDelete'), past.violations]).toEqual([[], []]);
  },
);

test.concurrent(
  'two copies that are both handed each command post nothing twice',
  async ({ expect, onTestFinished }) => {
    const shared = await startLocalDiscord();
    const env = { DATABASE_URL: `file:${join(scratchFolder(), 'kotebot.db')}` };
    const copies = [await startBot(shared, { env }), await startBot(shared, { env })];
    onTestFinished(() => Promise.all(copies.map((copy) => copy.stop())).then(() => shared.close()));
    const { channel, start, shows, openings } = stage(shared);
    await start();
    await shows('Replay: done');
    expect([channel.lines, openings().length]).toEqual([ANSWER, 1]);
    expect(copies.flatMap(({ logs }) => logs).filter(({ outcome }) => outcome === 'bug')).toEqual(
      [],
    );
  },
);
