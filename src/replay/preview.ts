import { type ChatLog, readLog, readLogText } from '../chatlog/index.js';
import { censusOf, type WhoIsWho } from '../chatlog/census.js';
import { formatOf } from '../chatlog/formats/index.js';
import type { Picture } from '../drawing/picture.js';
import type { Language, Phrase } from '../text/language.js';
import { occupancyPicture } from './chart.js';
import { type LogFile, peopleFiles, transcriptFiles } from './files.js';
import { transcriptOf, type View } from './notices.js';
import { type PackedPlan, packLog, packPlan, unpackLog } from './packing.js';
import { defaultView, type Plan, planReplay } from './plan.js';

const FIRST_LINES = 6;
/** Above this a file is zipped, whatever the server allows, so that both fit one request. */
const LARGEST_FILE = 10 * 2 ** 20;

export interface PreviewRequest {
  view?: View;
  /** Of the notices. */
  language: Language;
  /** Of the moderator. */
  readerLanguage: Language;
  maxFileBytes: number;
}

/** All that a preview shows. Bar its files, it is small whatever the log's size. */
export interface Preview {
  format: Phrase;
  isExport: boolean;
  events: number;
  chatMessages: number;
  warnings: Phrase[];
  view: View;
  suggested: { view: View; reason: Phrase };
  /** Escaped, and as they are first posted. */
  firstLines: string[];
  /** Absent where there would be too many. */
  requests?: { notices: number; posts: number; edits: number };
  who: WhoIsWho;
  transcript: LogFile[];
  people: LogFile[];
  chart: Picture;
}

export async function previewUpload(
  request: PreviewRequest & { source: string | Uint8Array },
): Promise<{
  preview: Preview;
  packedLog: Uint8Array[];
}> {
  const { source } = request;
  const log = typeof source === 'string' ? readLogText(source) : await readLog(source);
  return { preview: previewOf(log, request), packedLog: packLog(log) };
}

export function previewStored(request: PreviewRequest & { packedLog: Uint8Array[] }): Preview {
  return previewOf(unpackLog(request.packedLog), request);
}

export function planStored(request: {
  packedLog: Uint8Array[];
  view: View;
  language: Language;
}): PackedPlan | undefined {
  const plan = planReplay(unpackLog(request.packedLog), request.view, request.language);
  return plan && packPlan(plan);
}

function previewOf(log: ChatLog, request: PreviewRequest): Preview {
  const { language, readerLanguage } = request;
  const suggested = defaultView(log, language);
  const view = request.view ?? suggested.view;
  const plan = planReplay(log, view, language);
  const maxBytes = Math.min(request.maxFileBytes, LARGEST_FILE);
  const lines = transcriptOf(log, view, language);
  const { people, who, occupancy } = censusOf(log);
  return {
    format: formatOf(log).name,
    isExport: log.format !== 'puzzle',
    events: log.events.length,
    chatMessages: log.messages,
    warnings: log.warnings,
    view,
    suggested,
    firstLines: plan ? firstLinesOf(plan) : [],
    requests: plan && {
      notices: plan.notices,
      posts: plan.messages,
      edits: plan.steps.length - plan.messages,
    },
    who,
    transcript: maxBytes > 0 ? transcriptFiles(lines, maxBytes) : [],
    people: maxBytes > 0 ? peopleFiles(log, people, readerLanguage, maxBytes) : [],
    chart: occupancyPicture(occupancy, readerLanguage),
  };
}

function firstLinesOf({ steps }: Plan): string[] {
  const posts = steps.filter(({ kind }) => kind === 'post').slice(0, FIRST_LINES);
  return posts.flatMap(({ content }) => content.split('\n')).slice(0, FIRST_LINES);
}
