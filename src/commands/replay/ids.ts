import { z } from 'zod';
import { componentId, numberField, snowflakeField } from '../../discord/ids.js';
import { type View, VIEWS } from '../../replay/notices.js';
import { type Language, LANGUAGES } from '../../text/language.js';

export const DEFAULT_PACE_MS = 1000;

/** What a moderator has chosen for a preview. It travels in the ids of the form and the buttons. */
export interface Choices {
  previewId: string;
  paceMs: number;
  view?: View;
  language: Language;
}

const choices = {
  previewId: snowflakeField,
  paceMs: numberField,
  view: z.enum(VIEWS).optional(),
  language: z.enum(LANGUAGES),
};

export const ids = {
  form: componentId('replay:form', choices),
  open: componentId('replay:open', choices),
  view: componentId('replay:view', choices),
  start: componentId('replay:start', choices),
  cancel: componentId('replay:cancel', choices),
  order: componentId('replay', {
    order: z.enum(['stop', 'resume', 'undo']),
    replayId: snowflakeField,
  }),
};
