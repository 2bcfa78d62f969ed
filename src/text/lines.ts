export interface Line {
  offset: number;
  text: string;
}

/** The lines that are not blank, without their indent. Lazy, so that a limit stops the work. */
export function* linesOf(text: string): Generator<Line> {
  for (const match of text.matchAll(/\S[^\r\n]*/g)) yield { offset: match.index, text: match[0] };
}

export function isOneLine(text: string): boolean {
  return !/[\r\n]/.test(text.trim());
}
