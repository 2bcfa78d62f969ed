// Looks the points up in a table, and decides each indicator by itself.

export function personality(survey, choices) {
  const worth = [3, 2, 1, 0, 1, 2, 3];
  const points = { R: 0, T: 0, C: 0, F: 0, J: 0, M: 0, A: 0, N: 0 };
  for (let index = 0; index < survey.length; index++) {
    const letter = choices[index] <= 3 ? survey[index][0] : survey[index][1];
    points[letter] += worth[choices[index] - 1];
  }
  let type = points.R >= points.T ? 'R' : 'T';
  type += points.C >= points.F ? 'C' : 'F';
  type += points.J >= points.M ? 'J' : 'M';
  type += points.A >= points.N ? 'A' : 'N';
  return type;
}
