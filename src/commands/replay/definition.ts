import {
  type APIApplicationCommandSubcommandOption,
  ApplicationCommandOptionType as Option,
  InteractionContextType,
  PermissionFlagsBits,
} from 'discord.js';
import { VIEWS } from '../../replay/notices.js';
import type { Phrase } from '../../text/language.js';
import { type Definition, described } from '../command.js';
import { words } from './preview-card.js';

const MAX_PACE_SECONDS = 3600;

const start: APIApplicationCommandSubcommandOption = {
  ...subcommand('start', {
    en: 'Preview a chat log, then replay its joins and leaves here',
    ko: '채팅 로그를 미리 본 뒤 입장과 퇴장을 이 채널에 재생합니다',
  }),
  options: [
    {
      type: Option.String,
      name: 'log',
      ...described({
        en: 'For example: Enter uid1 Muzi Change uid1 Prodo Leave uid1',
        ko: '예: Enter uid1 Muzi Change uid1 Prodo Leave uid1',
      }),
    },
    {
      type: Option.Attachment,
      name: 'file',
      ...described({
        en: 'A KakaoTalk export, Enter/Leave/Change records, or a zip, up to 25 MiB',
        ko: '카카오톡 대화 파일, Enter/Leave/Change 기록 또는 zip 파일 (25 MiB 이하)',
      }),
    },
    {
      type: Option.String,
      name: 'names',
      ...described({ en: 'How renames are shown', ko: '닉네임 변경을 보여 주는 방식' }),
      choices: VIEWS.map((view) => ({
        name: `${view}: ${words.en.views[view]}`,
        name_localizations: { ko: `${view}: ${words.ko.views[view]}` },
        value: view,
      })),
    },
    {
      type: Option.Number,
      name: 'pace',
      ...described({
        en: 'Seconds between messages: 1 unless given, 0 for as fast as Discord allows',
        ko: '메시지 간격(초). 기본값은 1이고, 0이면 디스코드가 허용하는 만큼 빠르게 올립니다',
      }),
      min_value: 0,
      max_value: MAX_PACE_SECONDS,
    },
    {
      type: Option.String,
      name: 'language',
      ...described({
        en: 'The language of the notices: yours unless given',
        ko: '알림의 언어. 기본값은 내 언어입니다',
      }),
      choices: [
        { name: '한국어', value: 'ko' },
        { name: 'English', value: 'en' },
      ],
    },
  ],
};

export const definition: Definition = {
  name: 'replay',
  ...described({
    en: 'Replay an open-chat log in this channel',
    ko: '오픈채팅 로그를 이 채널에 재생합니다',
  }),
  contexts: [InteractionContextType.Guild],
  default_member_permissions: String(PermissionFlagsBits.ManageMessages),
  options: [
    start,
    subcommand('stop', {
      en: 'Stop the replay before its next message',
      ko: '다음 메시지를 올리기 전에 리플레이를 멈춥니다',
    }),
    subcommand('resume', {
      en: 'Go on from where the replay stopped',
      ko: '멈춘 리플레이를 이어서 진행합니다',
    }),
    subcommand('status', {
      en: 'Say what the last replay here has posted',
      ko: '이 채널의 마지막 리플레이가 올린 내용을 알려 줍니다',
    }),
    subcommand('undo', {
      en: 'Remove the messages of the last replay here',
      ko: '이 채널의 마지막 리플레이가 올린 메시지를 지웁니다',
    }),
  ],
};

function subcommand(name: string, description: Phrase): APIApplicationCommandSubcommandOption {
  return { type: Option.Subcommand, name, ...described(description) };
}
