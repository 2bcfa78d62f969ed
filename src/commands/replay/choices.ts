import { componentId } from '../../discord/buttons.js';
import { type View, VIEWS } from '../../replay/notices.js';
import { type Language, LANGUAGES } from '../../text/language.js';
import { Refusal } from '../../text/refusal.js';
import { problems } from './problems.js';

export const DEFAULT_PACE_MS = 1000;

/** What a moderator has chosen for a preview. It travels in the ids of the form and the buttons. */
export interface Choices {
  previewId: string;
  paceMs: number;
  view?: View;
  language: Language;
}

export type Action = 'form' | 'open' | 'view' | 'start' | 'cancel';

export function idFor(action: Action, { previewId, paceMs, view, language }: Choices): string {
  return componentId('replay', action, previewId, paceMs, view ?? '', language);
}

export function choicesIn([, previewId, pace, view, code]: string[]): Choices {
  const language = LANGUAGES.find((known) => known === code);
  if (!language || !/^\d+$/.test(pace)) throw new Refusal(problems.oldButton);
  return { previewId, paceMs: Number(pace), view: VIEWS.find((known) => known === view), language };
}
