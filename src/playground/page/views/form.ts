import { TextInputStyle } from 'discord-api-types/v10';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { OpenForm } from '../../client/tab/protocol.js';
import type { Field } from '../../server/rules/components.js';
import { act } from '../connection.js';
import { SAMPLE_LOG } from '../examples.js';
import { state, update, words } from '../state.js';
import { scrollToNewest } from './channel.js';
import { avatar } from './icons.js';
import { markdown } from './markdown.js';

function inputView(input: Field['component']): TemplateResult {
  if (input.type !== 4) return html``;
  // No maxlength: a browser would cut a long paste in silence, where the server says why not.
  const { value = '', placeholder = '', required = true } = input;
  return input.style === TextInputStyle.Paragraph
    ? html`<textarea
        name="text"
        rows="6"
        placeholder=${placeholder}
        ?required=${required}
        .value=${value}
      ></textarea>`
    : html`<input
        name="text"
        autocomplete="off"
        placeholder=${placeholder}
        ?required=${required}
        .value=${value}
      />`;
}

function fieldView(part: OpenForm['components'][number]): TemplateResult {
  if ('content' in part) return html`<div class="text">${markdown(part.content)}</div>`;
  const { label, description, component } = part;
  return html`<label>
    <b>${label}</b> ${description ? html`<small>${description}</small>` : nothing}
    ${inputView(component)}
  </label>`;
}

async function submit(
  event: SubmitEvent & { target: HTMLFormElement },
  opening: string,
): Promise<void> {
  event.preventDefault();
  const texts = new FormData(event.target).getAll('text') as string[];
  const button = event.submitter;
  button?.toggleAttribute('disabled', true);
  if (await act({ kind: 'submit', opening, texts })) scrollToNewest();
  button?.toggleAttribute('disabled', false);
}

function fillSample(): void {
  const box = document.querySelector<HTMLTextAreaElement>('dialog textarea');
  if (box) box.value = SAMPLE_LOG;
}

function contents({ title, components, opening, command }: OpenForm): TemplateResult {
  const { error, language } = state;
  return html`<form @submit=${(event: Parameters<typeof submit>[0]) => submit(event, opening)}>
    <h2 id="form-title">${avatar('Kotebot')} ${title}</h2>
    ${components.map(fieldView)}
    ${error ? html`<div class="strip error" role="alert">${error[language]}</div>` : nothing}
    <div class="row">
      ${command === 'replay start' ? html`<button type="button" class="plain" @click=${fillSample}>${words().sampleLog}</button>` : nothing}
      <button type="button" class="button secondary" @click=${close}>${words().cancel}</button>
      <button class="button primary">${words().submit}</button>
    </div>
  </form>`;
}

function close(): void {
  update({ form: undefined, error: undefined });
}

export function formView(): TemplateResult {
  const { form } = state;
  return html`<dialog aria-labelledby="form-title" @cancel=${close}>
    ${form ? keyed(form.opening, contents(form)) : nothing}
  </dialog>`;
}
