import type { Localized } from '../text/language.js';

const en = {
  cannotAttach: (names: string): string => `Left out, as I lack Attach Files here: ${names}`,
  tooLargeToAttach: (names: string): string => `Left out, as too large for this server: ${names}`,
  wholeAnswerIn: (name: string): string => `The whole answer is in ${name}.`,
  myTurn: 'My turn',
  help: 'Help',
  badInput: 'I could not use that input',
  refused: 'I could not do that',
  bug: 'Something went wrong',
  bugReport: (reference: string): string =>
    `The fault is mine, not yours. If it happens again, give the bot's owner this reference: ${reference}`,
  discordRefused: 'Discord did not take my reply',
  discordReport: (reference: string): string =>
    `Please try again. If it keeps happening, check my permissions in this channel, or give the bot's owner this reference: ${reference}`,
};

const ko: typeof en = {
  cannotAttach: (names) => `파일 첨부 권한이 없어 보내지 못했습니다: ${names}`,
  tooLargeToAttach: (names) => `이 서버의 업로드 한도를 넘어 보내지 못했습니다: ${names}`,
  wholeAnswerIn: (name) => `전체 정답은 ${name} 파일에 있습니다.`,
  myTurn: '내 차례',
  help: '도움말',
  badInput: '입력을 확인해 주세요',
  refused: '요청을 처리할 수 없습니다',
  bug: '오류가 발생했습니다',
  bugReport: (reference) =>
    `입력이 아니라 봇의 문제입니다. 같은 일이 반복되면 봇 운영자에게 이 참조 번호를 알려 주세요: ${reference}`,
  discordRefused: '디스코드가 응답을 받지 않았습니다',
  discordReport: (reference) =>
    `다시 시도해 주세요. 계속 실패하면 이 채널에서 봇의 권한을 확인하거나 봇 운영자에게 이 참조 번호를 알려 주세요: ${reference}`,
};

export const words: Localized<typeof en> = { en, ko };
