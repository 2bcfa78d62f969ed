import type { Group, WhoIsWho } from '../../chatlog/census.js';
import type { Field } from '../../discord/card.js';
import type { Button } from '../../discord/components.js';
import type { Message } from '../../discord/message.js';
import { type Interaction, maxFileBytes } from '../../discord/reply.js';
import { VIEWS } from '../../replay/notices.js';
import { MAX_REQUESTS } from '../../replay/plan.js';
import type { Preview } from '../../replay/preview.js';
import { duration, estimate } from '../../replay/timing.js';
import { type Language, languageOf, type Localized } from '../../text/language.js';
import { counted, grouped } from '../../text/numbers.js';
import { type Choices, ids } from './ids.js';
import { botLacks } from './permissions.js';

const en = {
  title: 'Replay preview',
  formTitle: 'Replay a chat log',
  formLabel: 'The log',
  formHint: 'A KakaoTalk export or Enter/Leave/Change records. Upload a longer one as a file.',
  replayThis: 'Replay in this channel',
  start: 'Start',
  started: 'Started',
  cancel: 'Cancel',
  cancelled: 'Cancelled. Nothing was posted.',
  read: (format: string, events: number) => `${format}: ${counted(events, 'event')}.`,
  chat: (count: number) =>
    `${counted(count, 'chat message')}: counted, and never posted or stored.`,
  identity: 'An export has no ids or renames, so each nickname counts as one person.',
  plan: (notices: number, posts: number, edits: number, time: string) =>
    `Start posts ${counted(notices, 'notice')} in ${counted(posts, 'message')}${edits > 0 ? `, with ${counted(edits, 'edit')}` : ''}. It takes about ${time}.`,
  tooLarge: (limit: number) =>
    `Too large to replay in this view: it would take over ${grouped(limit)} requests. Take the transcript instead, or try another view.`,
  thenRefresh: 'Once I have them, press a view below and Start will appear.',
  nothingToPost:
    'Nobody joins or leaves, so this view has nothing to post. The history view shows renames.',
  cannotAttach:
    'With the Attach Files permission I would also attach the whole transcript, a table of people and a chart.',
  tooLargeToAttach:
    'Even zipped, a file is too large for this server. `kotebot replay` prints the transcript.',
  view: 'View',
  views: {
    live: 'the name of the moment, edited on a rename',
    final: 'final names, with no edits',
    history: 'names as they were, with renames and times',
  },
  byDefault: (reason: string) => `The default here. ${reason}`,
  chosen: (suggested: string) => `Your choice. The default here is ${suggested}.`,
  firstLines: 'First lines',
  warnings: 'Warnings',
  counts: 'Who is who',
  people: 'People',
  joins: 'Joins',
  invites: 'Invites',
  leaves: 'Leaves',
  kicks: 'Kicks',
  renames: 'Renames',
  unknown: 'unknown',
  anonymous: (count: number) =>
    `Not counted as a person: (Unknown) or (알수없음), in ${counted(count, 'event')}`,
  lastSeenInside: 'Last seen inside',
  repeatJoiners: 'Joined more than once',
  returnsAfterKick: 'Came back after a kick',
  backUnderAnotherName: 'Came back under another name',
  times: (count: number) => `×${grouped(count)}`,
  footer: 'Nothing is posted until you press Start. This preview lasts an hour.',
};

const ko: typeof en = {
  title: '리플레이 미리보기',
  formTitle: '채팅 로그 재생',
  formLabel: '로그',
  formHint: '카카오톡 대화 또는 Enter/Leave/Change 기록. 긴 로그는 파일로 올려 주세요.',
  replayThis: '이 채널에 재생',
  start: '시작',
  started: '시작됨',
  cancel: '취소',
  cancelled: '취소했습니다. 아무것도 올리지 않았습니다.',
  read: (format, events) => `${format}: 총 ${grouped(events)}건`,
  chat: (count) => `채팅 메시지 ${grouped(count)}개는 개수만 세고, 올리거나 저장하지 않습니다.`,
  identity:
    '카카오톡 대화 파일에는 아이디도 닉네임 변경 기록도 없어서, 닉네임 하나를 한 사람으로 봅니다.',
  plan: (notices, posts, edits, time) =>
    `시작하면 알림 ${grouped(notices)}개를 메시지 ${grouped(posts)}개로 ${edits > 0 ? `올리고 ${grouped(edits)}번 수정합니다` : '올립니다'}. 약 ${time} 걸립니다.`,
  tooLarge: (limit) =>
    `이 보기로는 게시와 수정 요청이 ${grouped(limit)}회를 넘어 재생할 수 없습니다. 대신 전체 기록 파일을 받거나 다른 보기를 골라 주세요.`,
  thenRefresh: '권한을 준 뒤 아래의 보기 버튼을 누르면 시작 버튼이 나타납니다.',
  nothingToPost:
    '입장과 퇴장이 없어 이 보기로는 올릴 내용이 없습니다. 닉네임 변경은 history 보기에 나옵니다.',
  cannotAttach: '봇에게 파일 첨부 권한이 있으면 전체 기록, 참여자 표, 그래프도 함께 보내 드립니다.',
  tooLargeToAttach:
    '압축해도 이 서버의 업로드 한도를 넘는 파일이 있습니다. 전체 기록은 `kotebot replay` 명령어로 출력할 수 있습니다.',
  view: '보기',
  views: {
    live: '당시 닉네임으로 올리고, 바뀌면 수정',
    final: '최종 닉네임으로 올리고, 수정 없음',
    history: '당시 닉네임 그대로, 변경 기록과 시각 포함',
  },
  byDefault: (reason) => `이 로그의 기본 보기입니다. ${reason}`,
  chosen: (suggested) => `직접 고른 보기입니다. 이 로그의 기본 보기는 ${suggested}입니다.`,
  firstLines: '앞부분',
  warnings: '주의',
  counts: '참여자 요약',
  people: '인원',
  joins: '입장',
  invites: '초대',
  leaves: '퇴장',
  kicks: '강퇴',
  renames: '닉네임 변경',
  unknown: '알 수 없음',
  anonymous: (count) =>
    `(알수없음) 기록 ${grouped(count)}건은 누구인지 알 수 없어 인원에서 뺐습니다.`,
  lastSeenInside: '마지막 기록상 방에 있는 사람',
  repeatJoiners: '여러 번 들어온 사람',
  returnsAfterKick: '강퇴 후 다시 들어온 사람',
  backUnderAnotherName: '다른 닉네임으로 돌아온 사람',
  times: (count) => `${grouped(count)}회`,
  footer: '시작 버튼을 누르기 전에는 아무것도 올리지 않습니다. 미리보기는 1시간 동안 유효합니다.',
};

export const words: Localized<typeof en> = { en, ko };

/** It offers Start only where Start would work, and is worth reading either way. */
export function previewMessage(
  interaction: Interaction,
  preview: Preview,
  choices: Choices,
): Message {
  const language = languageOf(interaction.locale);
  const say = words[language];
  const { view, suggested, transcript, people } = preview;
  const outlook = outlookOf(interaction, preview, choices.paceMs);
  const why =
    view === suggested.view
      ? say.byDefault(suggested.reason[language])
      : say.chosen(suggested.view);

  return {
    private: true,
    card: {
      title: say.title,
      tone: outlook.canStart ? 'plain' : 'warning',
      description: {
        lines: [
          `**${outlook.text}**`,
          '',
          ...aboutLog(preview, language),
          ...aboutFiles(interaction, preview),
        ],
        style: 'markdown',
      },
      fields: [
        { heading: `${say.view}: ${view} (${say.views[view]})`, lines: [why] },
        { heading: say.warnings, lines: preview.warnings.map((warning) => warning[language]) },
        {
          heading: say.firstLines,
          lines: preview.firstLines,
          omitted: (preview.requests?.notices ?? 0) - preview.firstLines.length,
          style: 'markdown',
        },
        ...whoFields(preview.who, language),
      ],
      footer: say.footer,
    },
    files: [...transcript, ...people],
    rows: buttons({ ...choices, view }, outlook.canStart, language),
  };
}

function outlookOf(
  interaction: Interaction,
  { requests }: Preview,
  paceMs: number,
): { canStart: boolean; text: string } {
  const language = languageOf(interaction.locale);
  const say = words[language];
  const lack = botLacks(interaction);
  if (lack) return { canStart: false, text: `${lack[language]} ${say.thenRefresh}` };
  if (!requests) return { canStart: false, text: say.tooLarge(MAX_REQUESTS) };
  const { notices, posts, edits } = requests;
  if (posts === 0) return { canStart: false, text: say.nothingToPost };
  const time = duration(estimate(posts, edits, paceMs), language);
  return { canStart: true, text: say.plan(notices, posts, edits, time) };
}

function aboutLog(
  { format, events, isExport, chatMessages }: Preview,
  language: Language,
): string[] {
  const say = words[language];
  const read = say.read(format[language], events);
  return isExport ? [read, say.chat(chatMessages), say.identity] : [read];
}

function aboutFiles(interaction: Interaction, { transcript, people }: Preview): string[] {
  const say = words[languageOf(interaction.locale)];
  if (maxFileBytes(interaction) === 0) return [say.cannotAttach];
  return transcript.length > 0 && people.length > 0 ? [] : [say.tooLargeToAttach];
}

function buttons(choices: Choices, canStart: boolean, language: Language): Button[][] {
  const say = words[language];
  const start: Button = { label: say.start, id: ids.start.of(choices), style: 'success' };
  const cancel: Button = { label: say.cancel, id: ids.cancel.of(choices) };
  const views = VIEWS.map((view): Button => ({
    label: view,
    id: ids.view.of({ ...choices, view }),
    style: view === choices.view ? 'primary' : 'secondary',
  }));
  return [canStart ? [start, cancel] : [cancel], views];
}

const TOTALS = ['people', 'joins', 'invites', 'leaves', 'kicks', 'renames'] as const;

/** A group with nobody in it gets no field. What an export cannot show is unknown, and not zero. */
function whoFields(who: WhoIsWho, language: Language): Field[] {
  const say = words[language];
  const totals = TOTALS.filter((name) => name !== 'invites' || who.invites > 0).map((name) => {
    const count = who[name];
    return `${say[name]}: ${count === undefined ? say.unknown : grouped(count)}`;
  });
  const lines = [totals.join(' · ')];
  if (!who.backUnderAnotherName) lines.push(`${say.backUnderAnotherName}: ${say.unknown}`);
  if (who.anonymous > 0) lines.push(say.anonymous(who.anonymous));

  const withTimes = ({ nickname, times }: { nickname: string; times: number }): string =>
    `${nickname} (${say.times(times)})`;
  return [
    { heading: say.counts, lines },
    field(say.lastSeenInside, who.lastSeenInside, ({ nickname }) => nickname),
    field(say.repeatJoiners, who.repeatJoiners, withTimes),
    field(say.returnsAfterKick, who.returnsAfterKick, withTimes),
    field(
      say.backUnderAnotherName,
      who.backUnderAnotherName ?? { count: 0, first: [] },
      ({ nickname, previous }) => `${previous} → ${nickname}`,
    ),
  ];
}

function field<Detail>(
  heading: string,
  { count, first }: Group<Detail>,
  lineFor: (member: Group<Detail>['first'][number]) => string,
): Field {
  return {
    heading: `${heading} (${grouped(count)})`,
    lines: first.map(lineFor),
    omitted: count - first.length,
    inline: true,
  };
}
