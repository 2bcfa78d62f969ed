// Control characters, and the marks that reverse the direction of the text after them.
const UNPRINTABLE = /[^\P{Cc}\n]|[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu;

// ASCII, Hangul and Hanja alone, as nearly every line of a log is.
const PLAIN = /^[ -~ㄱ-힣]*$/;

// Marks that act anywhere; a colon that could begin an emoji or a link; the slash of an invite;
// then marks that act only at the start of a line.
const MARKDOWN =
  /[\\*_~`|<[\]@]|:(?=\/|(?!\d\d[:-])[\w+-]{1,64}:)|(?<=\.[a-z]{2,9})\/|[#>+-](?<=^ *.)|\.(?= )(?<=^ *\d+\.)/gim;

/** Text that cannot move a terminal's cursor or reorder what follows it. */
export function printable(text: string): string {
  if (PLAIN.test(text)) return text;
  return text.toWellFormed().replaceAll('\t', ' ').replace(UNPRINTABLE, '');
}

/** Text that Discord shows as it is: no formatting, link, mention or emoji code. */
export function escapeMarkdown(text: string): string {
  return printable(text).replace(MARKDOWN, '\\$&');
}

/** Backslashes mean nothing in code, so a zero-width space keeps backticks from closing it. */
function disarmBackticks(text: string): string {
  return printable(text).replaceAll('`', '\u200b`\u200b');
}

export function inlineCode(text: string): string {
  const fence = text.includes('`') ? '``' : '`';
  return fence + disarmBackticks(text).replaceAll('\n', ' ') + fence;
}

export function codeBlock(text: string): string {
  return '```\n' + disarmBackticks(text) + '\n```';
}
