import type { APIEmbed } from 'discord.js';
import { escapeMarkdown, printable } from '../text/escape.js';
import type { Language } from '../text/language.js';
import { renderWithin, shorten } from '../text/shorten.js';
import { type Passage, renderPassage } from './passage.js';

export interface Field extends Passage {
  heading: string;
  inline?: boolean;
}

/** An embed before escaping and fitting. Earlier fields have the first claim on space. */
export interface Card {
  title: string;
  tone?: keyof typeof COLORS;
  url?: string;
  author?: string;
  description?: Passage;
  fields?: Field[];
  footer?: string;
}

const COLORS = { plain: 0xfee500, good: 0x3ba55d, warning: 0xf0a020, bad: 0xed4245 };
const LIMITS = { total: 6000, title: 256, description: 4096, fields: 25, field: 1024, footer: 400 };
const HEADING_LIMIT = 100;
const LEAST_FIELD = 60;

export function toEmbed(card: Card, language: Language): APIEmbed {
  const title = renderWithin(card.title, LIMITS.title, escapeMarkdown);
  // Discord formats neither of these, so a backslash would show.
  const author = shorten(printable(card.author ?? ''), HEADING_LIMIT).trim();
  const footer = shorten(printable(card.footer ?? ''), LIMITS.footer).trim();
  const fields = (card.fields ?? [])
    .filter(({ lines }) => lines.length > 0)
    .slice(0, LIMITS.fields);
  const names = fields.map(({ heading }) => renderWithin(heading, HEADING_LIMIT, escapeMarkdown));

  let spare =
    LIMITS.total - [title, author, footer, ...names].join('').length - fields.length * LEAST_FIELD;
  const take = (passage: Passage, limit: number, reserved: number): string => {
    const text = renderPassage(passage, Math.min(limit, spare + reserved), language);
    spare += reserved - text.length;
    return text;
  };
  // The first field comes even before the description: in a solution, it is the answer.
  const first = fields.length > 0 ? take(fields[0], LIMITS.field, LEAST_FIELD) : '';
  const description = card.description?.lines.length
    ? take(card.description, LIMITS.description, 0)
    : undefined;

  return {
    title,
    url: card.url,
    color: COLORS[card.tone ?? 'plain'],
    author: author ? { name: author } : undefined,
    description,
    fields: fields.map((field, index) => ({
      name: names[index],
      value: index === 0 ? first : take(field, LIMITS.field, LEAST_FIELD),
      inline: field.inline,
    })),
    footer: footer ? { text: footer } : undefined,
  };
}
