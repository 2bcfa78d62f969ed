export interface Line {
  offset: number;
  text: string;
}

/** The lines that are not blank, without their indent. Lazy, so that a limit stops the work. */
export function* linesOf(text: string): Generator<Line> {
  for (const match of text.matchAll(/\S[^\r\n]*/g)) yield { offset: match.index, text: match[0] };
}

/** The lines in which `clue` is found. The others cost next to nothing, however many they are. */
export function* linesWith(text: string, clue: string): Generator<Line> {
  const pattern = new RegExp(String.raw`(?<![^\r\n])[^\r\n]*?(?:${clue})[^\r\n]*`, 'gi');
  for (const match of text.matchAll(pattern)) yield { offset: match.index, text: match[0] };
}
