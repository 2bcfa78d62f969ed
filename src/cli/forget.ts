import { Command } from 'commander';
import { resolve } from 'node:path';
import type { Phrase } from '../text/language.js';
import { Refusal } from '../text/refusal.js';
import { languageFor } from './options.js';

export const forgetCommand = new Command('forget')
  .description('delete what is stored about a server or a member; safe while the bot runs')
  .argument('<id>', "the server's or the member's id")
  .action(async (id: string, _options, command: Command) => {
    if (!/^\d{17,20}$/.test(id)) throw new Refusal(words.noId);
    console.log((await forget(id))[languageFor(command)]);
  });

async function forget(id: string): Promise<Phrase> {
  const { DATABASE_URL } = await (await import('./hosting/process.js')).loadSettings();
  const { asOutage, faults } = await import('./hosting/faults.js');
  const { openStore } = await import('../store/index.js');
  const store = await openStore(DATABASE_URL).catch(asOutage(faults.database));
  try {
    if ((await store.retention.guildIds()).includes(id)) {
      await store.retention.forgetGuild(id, Date.now());
      return words.server(id);
    }
    const count = await store.retention.forgetMember(id, Date.now());
    return count > 0 ? words.member(id, count) : words.nothing(id, nameOf(DATABASE_URL));
  } catch (error) {
    return asOutage(words.failed)(error);
  } finally {
    await store.close();
  }
}

/** In the wrong folder the default is another, empty file. A server's address may hold a password. */
function nameOf(url: string): string {
  return url.startsWith('file:') ? resolve(url.slice('file:'.length)) : 'PostgreSQL';
}

const words = {
  noId: {
    en: 'Give an id of 17 to 20 digits. Discord shows Copy ID once Developer Mode is on.',
    ko: '17~20자리 ID를 넣어 주세요. 디스코드에서 개발자 모드를 켜면 ID를 복사할 수 있습니다.',
  },
  server: (id: string): Phrase => ({
    en: `Deleted all that was stored about server ${id}.`,
    ko: `서버 ${id}에 관해 저장된 내용을 모두 삭제했습니다.`,
  }),
  member: (id: string, count: number): Phrase => ({
    en: `Deleted the replays, guesses and matches of member ${id}: ${count}.`,
    ko: `멤버 ${id} 님의 리플레이, 추측, 게임 ${count}개를 삭제했습니다.`,
  }),
  nothing: (id: string, database: string): Phrase => ({
    en: `The database (${database}) has no server ${id}, and no replay, guess or match of a member of that id.`,
    ko: `데이터베이스(${database})에 ID가 ${id}인 서버도, 그 ID를 가진 멤버의 리플레이, 추측, 게임도 없습니다.`,
  }),
  failed: (cause: string): Phrase => ({
    en: `Not everything was deleted: ${cause}`,
    ko: `모두 삭제하지 못했습니다: ${cause}`,
  }),
};
