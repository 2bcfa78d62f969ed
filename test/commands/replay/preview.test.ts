import { PermissionsBitField } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { botLacks } from '../../../src/commands/replay/permissions.js';
import { Callback } from '../../support/discord.js';
import { ANSWER, fileText, labels, repeats, SAMPLE, theatre } from '../../support/replay.js';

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

const { discord, bot, stage, until, isStored, reaches } = await theatre();

describe('the preview', () => {
  test('is private, posts nothing, and switches view without a new upload', async () => {
    const { channel, moderator, shows } = stage();
    const preview = await moderator
      .run('replay start', { file: { name: 'log', bytes: SAMPLE } })
      .reply();
    expect(preview.isPrivate).toBe(true);
    expect(labels(preview)).toEqual(['Start', 'Cancel', 'live', 'final', 'history']);
    expect(preview.text).toContain(
      '4 notices in 4 messages, with 3 edits. It takes about 3 seconds',
    );
    expect(preview.text).toMatch(/View: live.*\nThe default here/);
    expect(preview.field('First lines')).toBe(
      'Muzi joined.\nProdo joined.\nMuzi left.\nProdo joined.',
    );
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
    expect(transcript).toHaveLength(6);
    expect(channel.messages).toEqual([]);

    await moderator.press(preview).reply();
    await shows('Replay: done');
    expect(channel.lines).toEqual(transcript);
    expect(preview.buttons).toMatchObject([{ label: 'Started', disabled: true }]);
    expect(preview.files.map((file) => file.name)).toEqual(names);
  });

  test('claims only what an export shows, and keeps its chat to itself', async () => {
    const { moderator, channel, preview, shows } = stage(undefined, 'ko');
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

  test('comes from a form when there is no log or file, and keeps the options', async () => {
    const { moderator, channel, shows } = stage();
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

  test('is a button away from a moderator’s /openchat, and not from a member’s', async () => {
    const { moderator, channel, shows } = stage();
    const member = discord.addUser({ channel });
    expect(labels(await member.run('openchat', { input: SAMPLE }).reply())).toEqual([]);
    const answer = await moderator.run('openchat', { input: SAMPLE }).reply();
    expect((await member.press(answer).reply()).text).toContain('Manage Messages');
    await moderator.press(await moderator.press(answer).reply(), 'Start').reply();
    await shows('Replay: done');
    expect(channel.lines).toEqual(ANSWER);
  });

  test('opens from /openchat again and again, for each moderator apart', async () => {
    const { moderator, channel, order } = stage();
    const colleague = discord.addUser({ role: 'moderator', channel });
    const answer = await moderator.run('openchat', { input: 'Enter a Muzi' }).reply();
    const [own, other] = [
      await moderator.press(answer).reply(),
      await colleague.press(answer).reply(),
    ];
    await moderator.press(own, 'Cancel').reply();
    await colleague.press(other, 'Start').reply();
    await reaches('done', channel);
    await order('undo');
    await reaches('undone', channel);

    await moderator.press(await moderator.press(answer).reply(), 'Start').reply();
    await reaches('done', channel);
    expect(channel.lines).toEqual(['Muzi joined.']);
  });

  test('offers no Start where it could not work, but still the transcript', async () => {
    const { channel, moderator, preview } = stage();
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

  test('arrives without Attach Files, and fits with the longest names', async () => {
    const { channel, preview } = stage();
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

  test('refuses a broken log, two logs, a member, and a Start that is no longer allowed', async () => {
    const { channel, moderator, preview, order } = stage();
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

  test('asks for Connect in a voice channel, whose history needs it', () => {
    const channel = { isThread: () => false, isVoiceBased: () => true };
    const appPermissions = new PermissionsBitField(117_760n);
    expect(botLacks({ channel, appPermissions } as never)?.en).toMatch(/permissions: Connect\./);
  });

  test('is gone once cancelled', async () => {
    const { moderator, preview } = stage();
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

describe('Start', () => {
  test('opens with an embed, ends as the answer, and leaves no text behind', async () => {
    const { channel, moderator, preview, shows, requests } = stage();
    const message = await preview({ log: SAMPLE.replace('Ryan', 'Unmistakable') });
    expect(isStored('Unmistakable')).toBe(true);
    await moderator.press(message).reply();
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
    expect(isStored('Unmistakable')).toBe(false);
  });

  test('starts once however often Start is pressed, and one at a time', async () => {
    const { channel, moderator, preview, openings, order } = stage();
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

  test('tells the moderator when it cannot even open', async () => {
    const { moderator, preview, inject } = stage();
    inject('post', { before: { status: 403, code: 50001 } });
    const press = moderator.press(await preview({ log: SAMPLE }));
    await until(() => press.followUps.length > 0);
    expect(press.followUps[0].text).toContain('lost a permission');
  });
});
