import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { splitLine } from '../../client/typing/line.js';
import { act } from '../connection.js';
import { EXAMPLES } from '../examples.js';
import { state, words } from '../state.js';
import { icon } from './icons.js';
import { continues, messageView } from './message.js';

/** The list runs from the bottom up, so that it stays at the newest message by itself. */
export function scrollToNewest(): void {
  document.querySelector('.scroller')?.scrollTo(0, 0);
}

function examples(look: 'cards' | 'chips'): TemplateResult {
  const offered = EXAMPLES.filter(({ label }) => splitLine(label, state.room.commands));
  return html`<div class=${look} role="group" aria-label=${words().examples}>
    ${offered.map(({ label, line = label, caption }) => {
      function run(): void {
        scrollToNewest();
        void act({ kind: 'type', line });
      }
      return html`<button @click=${run}>
        <b>${label}</b><span>${caption[state.language]}</span>
      </button>`;
    })}
  </div>`;
}

export function channelView(): TemplateResult {
  const { channel, language, role, pressed, room, dismissed } = state;
  const messages = [...state.messages.values()].filter(
    (message) => message.channel === channel && !dismissed.has(message.id),
  );
  const views = repeat(
    messages,
    ({ id }) => id,
    (message, index) => {
      const isContinuation = continues(message, messages[index - 1]);
      const inputs = [
        message,
        isContinuation,
        language,
        role,
        room,
        pressed?.startsWith(message.id) && pressed,
      ];
      return guard(inputs, () => messageView(message, isContinuation));
    },
  );
  return html`<div class="scroller">
      <div>
        <section class="welcome">
          ${icon('hash')}
          <h2>${words().welcome(channel)}</h2>
          <p>${words().introduction} ${role === 'member' ? words().memberNote : nothing}</p>
          ${messages.length === 0 ? examples('cards') : nothing}
        </section>
        <div role="log" aria-label=${words().messages}>${views}</div>
      </div>
    </div>
    ${messages.length > 0 ? examples('chips') : nothing}`;
}
