// Counts in loops, and looks the ranks up in a table.

export function lotto(lottos, winNums) {
  const ranks = [6, 6, 5, 4, 3, 2, 1];
  let [sure, unread] = [0, 0];
  for (let mine = 0; mine < 6; mine++) {
    if (lottos[mine] === 0) unread++;
    for (let drawn = 0; drawn < 6; drawn++) {
      if (lottos[mine] === winNums[drawn]) sure++;
    }
  }
  return [ranks[sure + unread], ranks[sure]];
}
