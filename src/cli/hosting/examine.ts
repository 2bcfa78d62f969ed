import {
  type APIApplication,
  ApplicationIntegrationType,
  OAuth2Scopes,
  PermissionsBitField,
  type REST,
} from 'discord.js';
import { definitions } from '../../commands/index.js';
import {
  allowsUserInstall,
  chooseShards,
  fetchApplication,
  registration,
} from '../../discord/application.js';
import { createRest } from '../../discord/client.js';
import { explainRejection } from '../../events/gateway.js';
import type { Settings } from '../../settings.js';
import { openStore } from '../../store/index.js';
import type { Phrase } from '../../text/language.js';
import { Refusal } from '../../text/refusal.js';
import { faults, messageOf } from './faults.js';

export interface Finding {
  /** Neither, for something that the bot can do without. */
  isSound?: boolean;
  finding: Phrase;
}

const LEAST_PERMISSIONS = new PermissionsBitField([
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
]);

const sound = (en: string, ko: string): Finding => ({ isSound: true, finding: { en, ko } });
const faulty = (finding: Phrase): Finding => ({ isSound: false, finding });

/** Checks each thing that `kotebot start` needs. It changes nothing on Discord. */
export async function* examine(settings: Settings): AsyncGenerator<Finding, void, void> {
  yield sound('The settings are well formed.', '설정 형식이 올바릅니다.');
  yield await examineDatabase(settings.DATABASE_URL);
  if (!settings.DISCORD_TOKEN) return yield faulty(faults.noToken);
  try {
    yield* examineDiscord(createRest(settings, settings.DISCORD_TOKEN), settings);
  } catch (error) {
    yield faulty(explainRejection(error)?.grounds.reason ?? faults.discord(messageOf(error)));
  }
}

async function examineDatabase(url: string): Promise<Finding> {
  try {
    const store = await openStore(url);
    const damaged = await store.damagedTables().finally(() => store.close());
    if (damaged.length > 0) return faulty(faults.damage(damaged));
    return sound(
      'The database opens, and its tables are whole.',
      '데이터베이스가 열리고 테이블도 온전합니다.',
    );
  } catch (error) {
    return faulty(
      error instanceof Refusal ? error.grounds.reason : faults.database(messageOf(error)),
    );
  }
}

async function* examineDiscord(
  rest: REST,
  settings: Settings,
): AsyncGenerator<Finding, void, void> {
  await chooseShards(rest, settings);
  const application = await fetchApplication(rest);
  yield sound(
    `Discord accepts the token of ${application.name}.`,
    `${application.name} 봇의 토큰이 유효합니다.`,
  );
  const link = inviteLink(application.id);
  yield sound(`Invite link: ${link}`, `초대 링크: ${link}`);
  yield userInstall(application, settings);

  if (application.interactions_endpoint_url) {
    yield faulty({
      en: 'The application has an Interactions Endpoint URL, so commands never reach the bot. Clear it in the developer portal.',
      ko: '애플리케이션에 Interactions Endpoint URL이 설정되어 있어 명령어가 봇에 전달되지 않습니다. 개발자 포털에서 지워 주세요.',
    });
  }
  const commands = registration(rest, definitions, application, settings.DISCORD_GUILD_ID);
  yield (await commands.isCurrent())
    ? sound('The commands are registered.', '명령어가 등록되어 있습니다.')
    : faulty({
        en: 'The commands are missing or out of date. `kotebot start` registers them.',
        ko: '명령어가 등록되지 않았거나 최신이 아닙니다. `kotebot start`를 실행하면 등록됩니다.',
      });
}

/** It is optional, so its absence is no fault. */
function userInstall(application: APIApplication, settings: Settings): Finding {
  if (settings.DISCORD_GUILD_ID || !allowsUserInstall(application)) {
    return sound(
      'People cannot add the bot to their own account. To let them, tick User Install on the Installation page of the developer portal, leave DISCORD_GUILD_ID unset, and restart.',
      '지금은 봇을 개인 계정에 추가할 수 없습니다. 허용하려면 개발자 포털의 Installation 페이지에서 User Install을 켜고, DISCORD_GUILD_ID를 비운 뒤 다시 시작해 주세요.',
    );
  }
  const link = authorizeLink({
    client_id: application.id,
    scope: OAuth2Scopes.ApplicationsCommands,
    integration_type: String(ApplicationIntegrationType.UserInstall),
  });
  return sound(`Link to add it to your own account: ${link}`, `내 계정에 추가하는 링크: ${link}`);
}

function inviteLink(applicationId: string): string {
  return authorizeLink({
    client_id: applicationId,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: String(LEAST_PERMISSIONS.bitfield),
  });
}

function authorizeLink(query: Record<string, string>): string {
  return `https://discord.com/oauth2/authorize?${new URLSearchParams(query).toString()}`;
}
