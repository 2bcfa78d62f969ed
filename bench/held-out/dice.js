// Sorts the dice, and compares neighbours.

export function dice(...rolled) {
  const [a, b, c, d] = rolled.sort();
  if (a === d) return 1111 * a;
  if (a === c) return (10 * a + d) ** 2;
  if (b === d) return (10 * d + a) ** 2;
  if (a === b && c === d) return (a + c) * (c - a);
  if (a === b) return c * d;
  if (b === c) return a * d;
  if (c === d) return a * b;
  return a;
}
