import { html, nothing, type TemplateResult } from 'lit';
import type { MessageView } from '../../client/tab/protocol.js';
import type { Button, Row } from '../../server/rules/components.js';
import { act } from '../connection.js';
import { state, update, words } from '../state.js';
import { timeOfDay } from '../words.js';
import { embedView, fileView, pictureIn } from './embed.js';
import { avatar, icon } from './icons.js';
import { markdown } from './markdown.js';

const STYLES = ['primary', 'secondary', 'success', 'danger', 'secondary'];

async function press(message: string, customId: string): Promise<void> {
  if (state.pressed === message + customId) return;
  update({ pressed: message + customId });
  await act({ kind: 'press', message, customId });
  update({ pressed: undefined });
}

function buttonView(message: string, button: Button): TemplateResult {
  const { style, label, url, custom_id = '', disabled } = button;
  const look = `button ${STYLES[style - 1]}`;
  if (url)
    return html`<a class=${look} href=${url} target="_blank" rel="noreferrer"
      >${label} ${icon('link')}</a
    >`;
  return html`<button
    class=${look}
    ?disabled=${disabled}
    aria-busy=${state.pressed === message + custom_id}
    @click=${() => press(message, custom_id)}
  >
    ${label}
  </button>`;
}

export function rowView(message: string, { components }: Row): TemplateResult {
  return html`<div class="row">
    ${components.map((button) => buttonView(message, button as Button))}
  </div>`;
}

const GROUP_WINDOW = 7 * 60_000;

/** Whether a message goes under the heading of the one before it. */
export function continues(message: MessageView, previous?: MessageView): boolean {
  if (!previous || previous.isPrivate || message.cause) return false;
  return (
    message.author.name === previous.author.name && message.time - previous.time < GROUP_WINDOW
  );
}

function heading({ author, cause, time }: MessageView): TemplateResult {
  return html`${
      cause?.command
        ? html`<div class="cause">
            ${avatar(cause.user)} <b>${cause.user}</b> ${words().used}
            <span class="mention">/${cause.command}</span>
          </div>`
        : nothing
    }
    <header>
      ${avatar(author.name)} <b>${author.name}</b>
      ${author.isBot ? html`<span class="badge">${words().app}</span>` : nothing}
      <time>${timeOfDay(time, state.language)}</time>
    </header>`;
}

function body(message: MessageView): TemplateResult {
  const { id, content, embeds, files, components, isEdited, isLoading } = message;
  if (isLoading) return html`<div class="thinking">${words().thinking}</div>`;
  const edited = isEdited ? html`<small class="edited">${words().edited}</small>` : nothing;
  const loose = files.filter((file) => !embeds.some((embed) => pictureIn(embed, files) === file));
  return html`${content ? html`<div><span class="text content">${markdown(content)}</span> ${edited}</div>` : nothing}
  ${loose.map(fileView)} ${embeds.map((embed) => embedView(embed, files))}
  ${components.map((row) => rowView(id, row))}`;
}

function ending({ id, isPrivate }: MessageView): unknown {
  if (isPrivate)
    return html`<footer>
      ${icon('eye')} ${words().onlyYou} ·
      <button class="plain" @click=${() => update({ dismissed: state.dismissed.add(id) })}>
        ${words().dismiss}
      </button>
    </footer>`;
  if (state.role !== 'moderator') return nothing;
  const remove = (): Promise<boolean> => act({ kind: 'delete', message: id });
  return html`<button class="delete" tabindex="-1" title=${words().delete} @click=${remove}>
    ${icon('trash')}
  </button>`;
}

export function messageView(message: MessageView, isContinuation: boolean): TemplateResult {
  return html`<article
    class="message ${isContinuation ? '' : 'first'} ${message.isPrivate ? 'private' : ''}"
  >
    ${isContinuation ? nothing : heading(message)} ${body(message)} ${ending(message)}
  </article>`;
}
