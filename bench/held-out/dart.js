// Reads a character at a time, with `X` standing for 10.

export function dart(dartResult) {
  const scores = [0, 0, 0];
  let turn = -1;
  for (const letter of dartResult.replaceAll('10', 'X')) {
    if (letter === 'D') scores[turn] = scores[turn] ** 2;
    else if (letter === 'T') scores[turn] = scores[turn] ** 3;
    else if (letter === '#') scores[turn] *= -1;
    else if (letter === '*') {
      scores[turn] *= 2;
      if (turn >= 1) scores[turn - 1] *= 2;
    } else if (letter !== 'S') {
      turn++;
      scores[turn] = letter === 'X' ? 10 : Number(letter);
    }
  }
  return scores[0] + scores[1] + scores[2];
}
