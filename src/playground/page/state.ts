import { type Language, languageOf, type Phrase } from '../../text/language.js';
import type { MessageView, OpenForm, Posted, Room } from '../client/tab/protocol.js';
import { WORDS, type Words } from './words.js';

interface State {
  language: Language;
  role: Posted['role'];
  channel: string;
  isDisconnected: boolean;
  room: Room;
  messages: Map<string, MessageView>;
  dismissed: Set<string>;
  line: string;
  lastLine: string;
  file?: File;
  /** The suggestion that the arrow keys reached, or `closed` after Escape. */
  picker?: number | 'closed';
  /** The button that waits for its answer. */
  pressed?: string;
  form?: OpenForm;
  error?: Phrase;
}

export const state: State = {
  language: languageOf(localStorage.getItem('language') ?? navigator.language),
  // Each tab is a person of its own, and stays so through a reload.
  role: sessionStorage.getItem('role') === 'member' ? 'member' : 'moderator',
  channel: sessionStorage.getItem('channel') ?? 'general',
  isDisconnected: false,
  room: { people: [], channels: [], commands: [], isBotOnline: true },
  messages: new Map(),
  dismissed: new Set(),
  line: '',
  lastLine: '',
};

export const changes = new EventTarget();

export function update(change: Partial<State> = {}): void {
  Object.assign(state, change);
  changes.dispatchEvent(new Event('change'));
}

export function words(): Words {
  return WORDS[state.language];
}
