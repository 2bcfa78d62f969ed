const GROUPED = new Intl.NumberFormat('en-US');

/** `1234567` as `1,234,567`, which is how both languages write it. */
export function grouped(value: number): string {
  // Adding 0 turns -0, which would be written with its sign, into 0.
  return GROUPED.format(value + 0);
}

/** An English count: `1 wave`, `1,200 waves`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}
