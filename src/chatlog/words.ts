import type { Phrase } from '../text/language.js';
import { counted, grouped } from '../text/numbers.js';
import type { ExportFormat, LogFormat } from './chat-log.js';

export const formatNames: Record<LogFormat, Phrase> = {
  puzzle: { en: 'Enter/Leave/Change records', ko: 'Enter/Leave/Change 기록' },
  windows: { en: 'KakaoTalk export (Windows)', ko: '카카오톡 대화 파일(Windows)' },
  android: { en: 'KakaoTalk export (Android)', ko: '카카오톡 대화 파일(Android)' },
  ios: { en: 'KakaoTalk export (iOS)', ko: '카카오톡 대화 파일(iOS)' },
  mac: { en: 'KakaoTalk export (Mac)', ko: '카카오톡 대화 파일(Mac)' },
};

export const faults = {
  empty: { en: 'The log is empty.', ko: '로그가 비어 있습니다.' },
  unrecognised: {
    en: 'Nothing here was recognised as a log. Give a KakaoTalk export in Korean or English, or records that begin with Enter, Leave or Change, such as "Enter uid1234 Muzi".',
    ko: '로그로 인식할 수 있는 내용이 없습니다. 한국어나 영어로 내보낸 카카오톡 대화 파일, 또는 "Enter uid1234 Muzi"처럼 Enter, Leave, Change 중 하나로 시작하는 기록을 넣어 주세요.',
  },
  noEvents: (format: ExportFormat | undefined, messages: number): Phrase => {
    const name = format
      ? formatNames[format]
      : { en: 'KakaoTalk export', ko: '카카오톡 대화 파일' };
    return {
      en: `This is a ${name.en} with ${counted(messages, 'chat message')}, but nobody in it joins, leaves, is removed or is invited, so there is nothing to replay.`,
      ko: `${name.ko}에서 채팅 메시지 ${grouped(messages)}개를 읽었지만 입장, 퇴장, 강퇴, 초대 기록이 없어 재생할 내용이 없습니다.`,
    };
  },
  lostLineBreaks: {
    en: 'This looks like a KakaoTalk export that has lost its line breaks. Give it as a file, or run /replay start with no options and paste it into the form.',
    ko: '줄바꿈이 사라진 카카오톡 대화로 보입니다. 파일로 올리거나, 옵션 없이 /replay start 명령어를 실행해 입력 창에 붙여 넣어 주세요.',
  },
  notRows: {
    en: 'This begins as a KakaoTalk export from a Mac, but from here on its rows are not a date, a user and a message.',
    ko: 'Mac에서 내보낸 카카오톡 대화 파일로 보이지만, 여기부터는 날짜, 사용자, 메시지 형식이 아닙니다.',
  },
  tooManyEvents: (limit: number): Phrase => ({
    en: `A log may have at most ${grouped(limit)} events.`,
    ko: `입장, 퇴장 같은 기록은 최대 ${grouped(limit)}건까지 읽을 수 있습니다.`,
  }),
  damagedZip: {
    en: 'The zip cannot be read: it is damaged, has a password or is compressed in an unusual way.',
    ko: 'zip 파일을 읽을 수 없습니다. 손상되었거나, 암호가 걸려 있거나, 지원하지 않는 방식으로 압축되었습니다.',
  },
  zipTooLarge: (mebibytes: number): Phrase => ({
    en: `Unzipped, the logs are larger than ${mebibytes} MiB.`,
    ko: `압축을 푼 로그가 ${mebibytes} MiB보다 큽니다.`,
  }),
  tooManyParts: (limit: number): Phrase => ({
    en: `A zip may hold at most ${grouped(limit)} text files.`,
    ko: `zip 파일에는 텍스트 파일을 최대 ${grouped(limit)}개까지 담을 수 있습니다.`,
  }),
  nestedZip: {
    en: 'The zip holds another zip. Give the inner one, or zip the text files alone.',
    ko: 'zip 파일 안에 또 zip 파일이 있습니다. 안쪽 파일을 올리거나 텍스트 파일만 압축해 주세요.',
  },
  noLogInZip: {
    en: 'The zip holds no chat log. If it is a spreadsheet, save it as CSV.',
    ko: 'zip 파일 안에 대화 로그가 없습니다. 스프레드시트라면 CSV로 저장해 주세요.',
  },
  mixedParts: {
    en: 'The zip holds exports from different apps. Zip the parts of one export alone.',
    ko: 'zip 파일에 서로 다른 앱에서 내보낸 대화가 섞여 있습니다. 한 번에 내보낸 파일만 압축해 주세요.',
  },
};

export const cautions = {
  imitations: (count: number): Phrase => ({
    en: `Left out: ${counted(count, 'line')} inside chat messages, worded like a notice.`,
    ko: `채팅 메시지 안에서 알림을 흉내 낸 ${grouped(count)}줄은 제외했습니다.`,
  }),
  doubts: (count: number): Phrase => ({
    en: `Kept as notices: ${counted(count, 'line')} such as "A left.", which a Windows export cannot tell from the next line of a message.`,
    ko: `"A left."처럼 Windows 대화 파일에서는 메시지의 다음 줄과 구별되지 않는 ${grouped(count)}줄을 알림으로 읽었습니다.`,
  }),
  kickers: (count: number): Phrase => ({
    en: `Read as A removing B: ${counted(count, 'line')} such as "A님이 B님을 내보냈습니다.", where "A님이 B" could also be one nickname.`,
    ko: `"A님이 B님을 내보냈습니다." 형태의 ${grouped(count)}줄은 B님이 강퇴된 것으로 읽었습니다. "A님이 B" 전체가 닉네임일 수도 있습니다.`,
  }),
  undated: (count: number): Phrase => ({
    en: `Shown without a date: ${counted(count, 'notice')}, for which the log gives none that is certain.`,
    ko: `알림 ${grouped(count)}개는 로그에서 날짜를 확정할 수 없어 날짜 없이 표시합니다.`,
  }),
  missingPart: (number: number): Phrase => ({
    en: `Part ${number} is not in the zip, so its events are missing.`,
    ko: `zip 파일에 ${number}번 파일이 없어 그 부분의 기록이 빠졌습니다.`,
  }),
  unrelatedParts: {
    en: 'The files in the zip are not numbered parts of one name. They were read as one log, in the order of their names.',
    ko: 'zip 안의 파일들이 한 대화를 나눈 파일이 아닌 것 같습니다. 이름 순서대로 이어서 하나의 로그로 읽었습니다.',
  },
  otherFiles: (count: number): Phrase => ({
    en: `Left out: ${counted(count, 'file')} in the zip, not part of the log.`,
    ko: `zip 파일에서 로그가 아닌 파일 ${grouped(count)}개는 제외했습니다.`,
  }),
};
