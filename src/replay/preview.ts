import { censusOf, type WhoIsWho } from '../chatlog/census.js';
import { hasIds, hasTimes } from '../chatlog/chat-log.js';
import { formatOf } from '../chatlog/formats/index.js';
import { writeLog } from '../chatlog/index.js';
import type { Picture } from '../drawing/picture.js';
import type { Language, Phrase } from '../text/language.js';
import { Refusal } from '../text/refusal.js';
import { occupancyPicture } from './chart.js';
import {
  asDraft,
  type Change,
  changed,
  type Draft,
  invented,
  type Invention,
  type Upload,
  uploaded,
} from './draft.js';
import { type Truth, withQuestion } from './drill.js';
import { type LogFile, peopleFiles, recordFiles, transcriptFiles } from './files.js';
import { shownIn, transcriptOf, type View } from './notices.js';
import { type PackedPlan, packDraft, packPlan, unpack } from './packing.js';
import { defaultView, type Plan, planReplay } from './plan.js';
import { estimate, inRhythm, type Tempo } from './timing.js';

const FIRST_LINES = 4;

/** How a draft is to be replayed. */
export interface Manner extends Tempo {
  view?: View;
  /** Of the notices. */
  language: Language;
}

export interface PreviewRequest extends Manner {
  maxFileBytes: number;
}

export interface Stored {
  packed: Uint8Array[];
}

/** All that a preview shows. Bar a simulation's records, it is small whatever the log's size. */
export interface Preview extends Omit<Draft, 'log' | 'truth'> {
  isDrill: boolean;
  format: Phrase;
  events: number;
  chatMessages: number;
  warnings: Phrase[];
  view: View;
  suggested: { view: View; reason: Phrase };
  /** Absent where it would take too many requests. */
  plan?: {
    notices: number;
    posts: number;
    edits: number;
    milliseconds: number;
    /** Escaped, and as they are first posted. */
    firstLines: string[];
  };
  records: LogFile[];
}

/** A preview, with the draft to store for it. */
export type NewPreview = Stored & { preview: Preview };

const refusals = {
  noTimes: {
    en: 'This log has no times, so it has no rhythm for speed to keep. Use pace instead.',
    ko: '이 로그에는 시각이 없어 speed를 적용할 수 없습니다. 대신 pace를 써 주세요.',
  },
};

const warnings = {
  onlyDates: {
    en: 'The log has only dates, so speed keeps no rhythm within a day.',
    ko: '로그에 날짜만 있어서 같은 날의 알림에는 speed가 적용되지 않습니다.',
  },
};

export async function previewUpload(request: PreviewRequest & Upload): Promise<NewPreview> {
  return previewNew(await uploaded(request), request);
}

export function previewSimulation(request: PreviewRequest & Invention): NewPreview {
  return previewNew(invented(request, request.language), request);
}

export function previewChanged(request: PreviewRequest & Stored & { change: Change }): NewPreview {
  return previewNew(changed(draftIn(request), request.change, request.language), request);
}

export function previewStored(request: PreviewRequest & Stored): Preview {
  return previewOf(draftIn(request), request);
}

export function whoStored(request: Stored & { reader: Language }): {
  who: WhoIsWho;
  hasIds: boolean;
  chart: Picture;
} {
  const { log } = draftIn(request);
  const { who, occupancy } = censusOf(log);
  return { who, hasIds: hasIds(log), chart: occupancyPicture(occupancy, request.reader) };
}

/** The transcript and the table of people. Either is empty if it is too large even zipped. */
export function filesStored(request: PreviewRequest & Stored & { reader: Language }): LogFile[][] {
  const { language, reader, maxFileBytes } = request;
  const { log } = draftIn(request);
  const view = request.view ?? defaultView(log, language).view;
  return [
    transcriptFiles(transcriptOf(log, view, language), maxFileBytes),
    peopleFiles(log, reader, maxFileBytes),
  ];
}

export function planStored(request: Manner & Stored): { plan?: PackedPlan; truth?: Truth } {
  const draft = draftIn(request);
  const plan = request.view && planFor(draft, request.view, request);
  return { plan: plan && packPlan(plan), truth: draft.truth };
}

function draftIn({ packed }: Stored): Draft {
  return asDraft(unpack(packed));
}

function planFor(
  { log, truth }: Pick<Draft, 'log' | 'truth'>,
  view: View,
  manner: Manner,
): Plan | undefined {
  const plan = planReplay(log, view, manner.language);
  const isDrill = truth !== undefined;
  const timed = plan && manner.speed ? inRhythm(plan, shownIn(log, view), manner, isDrill) : plan;
  return timed && truth ? withQuestion(timed) : timed;
}

function previewNew(draft: Draft, request: PreviewRequest): NewPreview {
  if (request.speed && !hasTimes(draft.log)) throw new Refusal(refusals.noTimes);
  return { preview: previewOf(draft, request), packed: packDraft(draft) };
}

function previewOf({ log, truth, ...draft }: Draft, request: PreviewRequest): Preview {
  const { language, speed, paceMs, maxFileBytes } = request;
  const suggested = defaultView(log, language);
  const view = request.view ?? suggested.view;
  const plan = planFor({ log, truth }, view, request);
  const lacksRhythm = speed && !log.events.some(({ time }) => time?.includes(':'));
  return {
    ...draft,
    isDrill: truth !== undefined,
    format: formatOf(log).name,
    events: log.events.length,
    chatMessages: log.messages,
    warnings: lacksRhythm ? [...log.warnings, warnings.onlyDates] : log.warnings,
    view,
    suggested,
    plan: plan && {
      notices: plan.notices,
      posts: plan.messages,
      edits: plan.steps.length - plan.messages,
      milliseconds: estimate(plan, paceMs),
      firstLines: truth ? [] : firstLinesOf(plan),
    },
    records: draft.simulation
      ? recordFiles(writeLog(log.events, 'records', language).text, maxFileBytes)
      : [],
  };
}

function firstLinesOf({ steps }: Plan): string[] {
  const posts = steps.filter(({ kind }) => kind === 'post').slice(0, FIRST_LINES);
  return posts.flatMap(({ content }) => content.split('\n')).slice(0, FIRST_LINES);
}
