import type { Button } from '../../discord/components.js';
import type { Message } from '../../discord/message.js';
import { type Interaction, maxFileBytes } from '../../discord/reply.js';
import { VIEWS } from '../../replay/notices.js';
import { MAX_REQUESTS } from '../../replay/plan.js';
import type { Preview } from '../../replay/preview.js';
import { estimate } from '../../replay/timing.js';
import { type Language, languageOf } from '../../text/language.js';
import { type Choices, ids } from './choices.js';
import { duration } from './duration.js';
import { botLacks } from './permissions.js';
import { words } from './preview-words.js';
import { whoFields } from './who-fields.js';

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
          omitted: preview.notices - preview.firstLines.length,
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
  { requests, notices }: Preview,
  paceMs: number,
): { canStart: boolean; text: string } {
  const language = languageOf(interaction.locale);
  const say = words[language];
  const lack = botLacks(interaction);
  if (lack) return { canStart: false, text: `${lack[language]} ${say.thenRefresh}` };
  if (!requests) return { canStart: false, text: say.tooLarge(MAX_REQUESTS) };
  const { posts, edits } = requests;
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
