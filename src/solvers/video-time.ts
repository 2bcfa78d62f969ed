/** Where a viewing's end starts in `HH:MM:SS-HH:MM:SS`. */
export const END_OFFSET = 'HH:MM:SS-'.length;

const ZERO = '0'.charCodeAt(0);

/** Reads the `HH:MM:SS` that starts at `offset`, by character code, so that no string is made. */
export function toSeconds(text: string, offset = 0): number {
  return (
    twoDigits(text, offset) * 3600 + twoDigits(text, offset + 3) * 60 + twoDigits(text, offset + 6)
  );
}

/** Writes `HH:MM:SS`. Hours past 99 take more digits. */
export function toClock(seconds: number): string {
  return [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}

function twoDigits(text: string, offset: number): number {
  return (text.charCodeAt(offset) - ZERO) * 10 + text.charCodeAt(offset + 1) - ZERO;
}
