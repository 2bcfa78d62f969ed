import { solutionWords } from '../puzzles/words.js';
import type { Language } from '../text/language.js';
import type { Grounds } from '../text/refusal.js';
import { componentId } from './buttons.js';
import type { Field } from './card.js';
import type { Message } from './message.js';
import { words } from './words.js';

export function refusalMessage(
  { reason, place, puzzle, example }: Grounds,
  language: Language,
): Message {
  const say = { ...words[language], ...solutionWords[language] };
  const fields: Field[] = [];
  if (place) {
    fields.push({
      heading: say.place(place.line, place.column),
      lines: [place.excerpt],
      style: 'block',
    });
  }
  if (example) {
    fields.push({
      heading: say.example,
      lines: [puzzle ? `/${puzzle} ${example}` : example],
      style: 'block',
    });
  }
  return {
    private: true,
    card: {
      title: place || example ? say.badInput : say.refused,
      tone: 'bad',
      description: { lines: [reason[language]] },
      fields,
    },
    buttons: puzzle ? [[{ label: say.help, id: componentId('help', 'show', puzzle) }]] : [],
  };
}

/** For what is not the user's doing. The reference finds the record in the log. */
export function faultMessage(
  fault: 'bug' | 'discord',
  reference: string,
  language: Language,
): Message {
  const say = words[language];
  const [title, report] =
    fault === 'bug' ? [say.bug, say.bugReport] : [say.discordRefused, say.discordReport];
  return {
    private: true,
    card: { title, tone: 'bad', description: { lines: [report(reference)] } },
  };
}
