import { Refusal } from '../text/refusal.js';
import type { ChatLog, ExportFormat } from './chat-log.js';
import { DIALECTS } from './dialects.js';
import { checkEventCount, noFindings } from './findings.js';
import { dropKickers } from './kickers.js';
import { readMacExport } from './mac-export.js';
import { readTextExport } from './text-export.js';
import { cautions, faults } from './words.js';

/** The parts of one KakaoTalk export, in order. Without a format they can only be counted. */
export function readExportLog(parts: string[], format: ExportFormat | undefined): ChatLog {
  const all = noFindings();
  for (const part of parts.map((text) => text.normalize())) {
    const found =
      format === 'mac' ? readMacExport(part) : readTextExport(part, DIALECTS[format ?? 'android']);
    all.events = all.events.concat(found.events);
    all.messages += found.messages;
    for (const sender of found.senders) all.senders.add(sender);
    all.imitations += found.imitations;
    all.doubts += found.doubts;
    checkEventCount(all.events.length);
  }
  const { events, messages, senders, imitations, doubts } = all;
  if (!format || events.length === 0) throw new Refusal(faults.noEvents(format, messages));
  const warnings = [];
  if (imitations > 0) warnings.push(cautions.imitations(imitations));
  if (doubts > 0) warnings.push(cautions.doubts(doubts));
  const guesses = dropKickers(events, senders);
  if (guesses > 0) warnings.push(cautions.kickers(guesses));
  const undated = events.filter(({ time }) => time === undefined).length;
  if (undated > 0) warnings.push(cautions.undated(undated));
  return { format, events, messages, warnings };
}
