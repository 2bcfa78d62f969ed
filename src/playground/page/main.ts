import { render } from 'lit';
import { connect } from './connection.js';
import { changes, state, words } from './state.js';
import { attach, focusComposer } from './views/composer.js';
import { frameView } from './views/frame.js';

function draw(): void {
  document.documentElement.lang = state.language;
  document.title = words().server;
  render(frameView(), document.body);
  document.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
  const dialog = document.querySelector('dialog');
  if (!state.form) dialog?.close();
  else if (!dialog?.open) dialog?.showModal();
}

function takeFile(event: Event, transfer: DataTransfer | null): void {
  // Cells copied from a spreadsheet come as text and as a picture: the text is what is meant.
  if (state.form || !transfer?.files[0] || transfer.types.includes('text/html')) return;
  event.preventDefault();
  attach(transfer.files[0]);
}

changes.addEventListener('change', draw);
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => takeFile(event, event.dataTransfer));
addEventListener('paste', (event) => takeFile(event, event.clipboardData));
// As in Discord, typing anywhere goes to the message box.
addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
  const isTyping = ctrlKey || metaKey ? key === 'v' : /^\S$/.test(key);
  if (isTyping && !state.form) focusComposer();
});

draw();
connect();
if (matchMedia('(pointer: fine)').matches) focusComposer();
