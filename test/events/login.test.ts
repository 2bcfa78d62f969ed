import { expect, onTestFinished, test } from 'vitest';
import { systemClock } from '../../src/clock.js';
import { definitions } from '../../src/commands/index.js';
import { registration } from '../../src/discord/application.js';
import { startBot } from '../support/bot.js';
import { discordForTest, expectGoodConduct } from '../support/discord.js';

const hurried = {
  ...systemClock,
  sleep: (wait, signal) => systemClock.sleep(Math.min(wait, 50), signal),
};

async function botFor(discord, options?) {
  const bot = await startBot(discord, options);
  onTestFinished(() => bot.stop());
  return bot;
}

const registrations = (discord) =>
  discord.requests.filter(({ route }) => route.startsWith('register'));

test('a server that is out at login holds up nobody, and nothing is answered twice', async () => {
  const discord = await discordForTest();
  await (await startBot(discord)).stop();
  const away = discord.addGuild();
  away.startOutage();
  const starting = botFor(discord);
  await expect.poll(() => discord.gateway.identifies).toBe(2);
  expect((await discord.member.type('/dice 4144').reply()).field('Answer')).toBe('`1681`');

  away.addBot();
  const { logs } = await starting;
  await discord.member.type('/dart 1D2S#10S').reply();
  await expect.poll(() => logs.flatMap(({ command }) => command ?? [])).toEqual(['dice', 'dart']);
  expectGoodConduct(discord);
});

test('a failing registration is tried again, by a bot that stays up', async () => {
  const discord = await discordForTest();
  const outage = discord.inject({ on: 'commands', times: Infinity, before: { status: 503 } });
  const { logs } = await botFor(discord, { parts: { clock: hurried } });
  expect(logs.map(({ msg }) => msg)).toContain('commands not checked, retrying');
  outage.remove();
  await expect.poll(() => registrations(discord)).toMatchObject([{ status: 200 }]);
  expect((await discord.member.type('/dice 4144').reply()).field('Answer')).toBe('`1681`');
});

async function startReplay({ moderator }) {
  const log = 'Enter a Muzi Leave a';
  await moderator.press(await moderator.run('replay start', { log, pace: 0 }).reply()).reply();
}

test('a replay goes on after a stray 401', async () => {
  const discord = await discordForTest();
  await botFor(discord, { parts: { clock: hurried } });
  const stray = discord.inject({ on: 'post', skip: 1, before: { status: 401 } });
  await startReplay(discord);
  await expect.poll(() => discord.channel.lines).toEqual(['Muzi joined.', 'Muzi left.']);
  expect(stray.hits).toBe(1);
});

test('a token that was reset ends the bot, with the reason', async () => {
  const discord = await discordForTest();
  const { lost } = await botFor(discord);
  discord.revokeToken();
  await startReplay(discord);
  expect((await lost).grounds.reason.en).toContain('Discord refused DISCORD_TOKEN');
});

test('a change to any part of a definition is noticed', async () => {
  let registered = [];
  const rest = { get: () => registered, put: (_route, { body }) => body };
  const commands = registration(rest, definitions, { id: '1' });
  const keys = new Set();
  const sent = JSON.stringify(await commands.register(), (key, value) => {
    if (/^\D/.test(key)) keys.add(key);
    return value;
  });
  const missed = [];
  for (const key of keys) {
    registered = JSON.parse(sent, (each, value) => (each === key ? 'old' : value));
    if (await commands.isCurrent()) missed.push(key);
  }
  expect([missed, keys.has('integration_types')]).toEqual([[], true]);
  registered = JSON.parse(sent).toReversed();
  expect(await commands.isCurrent()).toBe(true);
});

test.for(['globally', 'in one server'])(
  'commands are registered %s only when they changed',
  async (where) => {
    const discord = await discordForTest();
    const env = where === 'globally' ? {} : { DISCORD_GUILD_ID: discord.guild.id };
    const restart = async () => (await startBot(discord, { env })).stop();

    await restart();
    await restart();
    expect(registrations(discord)).toHaveLength(1);

    const body = structuredClone(registrations(discord)[0].body);
    body[0].options[0].description_localizations.ko = '예전 설명';
    const scope = where === 'globally' ? '' : `/guilds/${discord.guild.id}`;
    await fetch(
      `${discord.apiUrl}/v10/applications/${registrations(discord)[0].params.application}${scope}/commands`,
      {
        method: 'PUT',
        headers: { authorization: `Bot ${discord.token}`, 'content-type': 'application/json' },
        body: JSON.stringify(body),
      },
    );
    await restart();
    expect(registrations(discord).map(({ status }) => status)).toEqual([200, 200, 200]);
    expectGoodConduct(discord);
  },
);
