import type { Language, Localized } from '../../text/language.js';

const en = {
  server: 'Kotebot playground',
  channels: 'Text channels',
  directMessages: 'Direct messages',
  topics: {
    server: 'The real bot, on a Discord that runs on this machine',
    direct: 'Just you and the bot',
    group: 'A group chat without the bot',
  },
  chatNotes: {
    direct: 'This is your direct message with the bot. Nobody else sees it.',
    group:
      'The bot is not in this group chat. Its commands work because everyone here has added it to their own account.',
  },
  secondTab: (name: string) => `Open a second tab as ${name} to play together.`,
  language: 'Language',
  person: 'Who you are',
  moderator: 'Moderator',
  member: 'Member',
  app: 'APP',
  welcome: (channel: string) => `Welcome to #${channel}!`,
  introduction: 'Type / to see the commands, paste a whole line, or click an example.',
  memberNote: 'A member does not see /replay, or the moderator’s private replies.',
  examples: 'Examples',
  messages: 'Messages',
  composer: (channel: string) => `Message ${channel}`,
  attach: 'Attach a file',
  removeFile: 'Remove the file',
  send: 'Send',
  commands: 'Commands',
  options: 'Options',
  choices: 'Choices',
  keys: '↑↓ to move · Tab to pick · Enter to send',
  used: 'used',
  thinking: 'Kotebot is thinking…',
  edited: '(edited)',
  onlyYou: 'Only you can see this',
  dismiss: 'Dismiss message',
  delete: 'Delete message',
  download: (name: string) => `Download ${name}`,
  cancel: 'Cancel',
  submit: 'Submit',
  choose: 'Make a selection',
  menu: 'Message menu',
  recall: 'Edit the last line',
  restart: 'Restart the bot',
  restarting: 'Restarting the bot…',
  restarted: 'The bot has restarted. The chat and its database are as they were.',
  lost: 'The playground is not running. Start it again, and this page will reconnect.',
  notSent: 'That could not be sent. Check that the playground is running, then try again.',
  botOffline: 'Waiting for the bot to log in…',
  tooLarge: (size: string) => `The playground takes files of up to ${size}.`,
};

const ko: typeof en = {
  server: 'Kotebot 플레이그라운드',
  channels: '채팅 채널',
  directMessages: '다이렉트 메시지',
  topics: {
    server: '이 컴퓨터 안의 Discord에서 실제 봇이 동작합니다',
    direct: '봇과 나만의 대화',
    group: '봇이 없는 그룹 대화',
  },
  chatNotes: {
    direct: '봇과 나누는 다이렉트 메시지입니다. 다른 사람에게는 보이지 않습니다.',
    group:
      '이 그룹에는 봇이 없습니다. 모두 자기 계정에 앱을 추가해 두어서 명령어를 쓸 수 있습니다.',
  },
  secondTab: (name) => `${name} 님의 탭을 열어 함께 해 보세요.`,
  language: '언어',
  person: '사용자 바꾸기',
  moderator: '관리자',
  member: '멤버',
  app: '앱',
  welcome: (channel) => `#${channel}에 오신 것을 환영합니다!`,
  introduction: '/ 키를 눌러 명령어를 보거나, 한 줄을 통째로 붙여 넣거나, 예시를 눌러 보세요.',
  memberNote: '멤버에게는 /replay 명령어와 관리자의 비공개 답장이 보이지 않습니다.',
  examples: '예시',
  messages: '메시지',
  composer: (channel) => `${channel}에 메시지 보내기`,
  attach: '파일 첨부',
  removeFile: '파일 빼기',
  send: '보내기',
  commands: '명령어',
  options: '옵션',
  choices: '선택지',
  keys: '↑↓ 이동 · Tab 선택 · Enter 보내기',
  used: '님이 사용함',
  thinking: 'Kotebot이 생각하고 있습니다…',
  edited: '(수정됨)',
  onlyYou: '나만 볼 수 있는 메시지입니다',
  dismiss: '메시지 닫기',
  delete: '메시지 삭제',
  download: (name) => `${name} 내려받기`,
  cancel: '취소',
  submit: '전송',
  choose: '선택해 주세요',
  menu: '메시지 메뉴',
  recall: '방금 보낸 줄 고치기',
  restart: '봇 다시 시작',
  restarting: '봇을 다시 시작하고 있습니다…',
  restarted: '봇을 다시 시작했습니다. 대화와 데이터베이스는 그대로입니다.',
  lost: '플레이그라운드가 꺼져 있습니다. 다시 실행하면 이 페이지가 알아서 연결됩니다.',
  notSent: '보내지 못했습니다. 플레이그라운드가 켜져 있는지 확인하고 다시 시도해 주세요.',
  botOffline: '봇이 로그인하기를 기다리고 있습니다…',
  tooLarge: (size) => `플레이그라운드에는 ${size} 이하의 파일만 올릴 수 있습니다.`,
};

export type Words = typeof en;
export const WORDS: Localized<Words> = { en, ko };

export function sizeOf(bytes: number): string {
  if (bytes < 2 ** 10) return `${bytes} B`;
  const [unit, size] = bytes < 2 ** 20 ? ['KiB', 2 ** 10] : ['MiB', 2 ** 20];
  return `${Number((bytes / size).toFixed(1))} ${unit}`;
}

const SHORT_TIMES = {
  en: new Intl.DateTimeFormat('en', { timeStyle: 'short' }),
  ko: new Intl.DateTimeFormat('ko', { timeStyle: 'short' }),
};

export function timeOfDay(time: number, language: Language): string {
  return SHORT_TIMES[language].format(time);
}

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

/** Discord's `<t:seconds:style>`. */
export function timestamp(seconds: number, style: string, language: Language): string {
  if (style === 'R') {
    const gap = seconds - Date.now() / 1000;
    const [unit, size] = UNITS.find(([, size]) => Math.abs(gap) >= size) ?? UNITS[3];
    return new Intl.RelativeTimeFormat(language).format(Math.round(gap / size), unit);
  }
  return new Date(seconds * 1000).toLocaleString(language, {
    dateStyle: /t/i.test(style) ? undefined : 'long',
    timeStyle: /d/i.test(style) ? undefined : 'short',
  });
}
