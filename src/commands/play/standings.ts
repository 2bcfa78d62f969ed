import type { Card } from '../../discord/card.js';
import type { Contest } from '../../games/game.js';
import { type Match, type Standing, standings } from '../../games/match.js';
import type { Say } from '../../puzzles/explanation.js';
import { escapeMarkdown } from '../../text/escape.js';
import { counted, grouped } from '../../text/numbers.js';

const MEDALS = ['🥇', '🥈', '🥉'];
/** With the longest names, so many still fit in an embed. */
const MOST_LISTED = 25;
/** However many play, the last to move see their line, and the very last their remarks too. */
const LATEST = { listed: 10, remarked: 4 };
const MOST_IN_TITLE = 3;

export function contestCard(match: Match, game: Contest, say: Say): Card {
  const isOver = match.ending !== undefined;
  const ranked = standings(match, game);
  const featured = isOver ? ranked : ranked.toSorted((one, other) => other.movedAt - one.movedAt);
  const listed = [...new Set([...featured.slice(0, LATEST.listed), ...ranked])].slice(
    0,
    MOST_LISTED,
  );
  const remarked = featured.slice(0, LATEST.remarked);
  const lines = ranked
    .filter((player) => listed.includes(player))
    .flatMap((player) => [
      lineOf(player, game.show(player.state, isOver), ranked.length, say),
      ...(remarked.includes(player) ? game.remarks(player.state, say).map(small) : []),
    ]);

  const waiting = isOver ? [] : match.players.filter(({ moves }) => moves === 0);
  for (const { name, state } of waiting.slice(0, MOST_LISTED - listed.length)) {
    lines.push(`👋 ${escapeMarkdown(name)} · ${game.show(state, isOver)}`);
  }
  const others = ranked.length + waiting.length - MOST_LISTED;
  if (others > 0) lines.push(say(`… and ${counted(others, 'other')}`, `… 외 ${grouped(others)}명`));

  if (!isOver) {
    const rules = game.howToPlay(say).map(escapeMarkdown);
    lines.push(...(lines.length > 0 ? ['', ...rules.map(small)] : rules));
  }
  const icon = isOver && ranked.length > 0 ? '🏆' : game.icon;
  return {
    title: `${icon} ${game.title[match.language]}: ${headline(ranked, isOver, say)}`,
    description: { lines, style: 'markdown' },
  };
}

/** Large for the leaders, and for everybody while they are few. */
function lineOf({ rank, name, score }: Standing, shown: string, players: number, say: Say): string {
  const size = rank === 1 || players <= MEDALS.length ? '### ' : '';
  const points = say(counted(score, 'pt'), `${grouped(score)}점`);
  const place = MEDALS[rank - 1] ?? `${rank}\\.`;
  return `${size}${place} ${escapeMarkdown(name)} · **${points}** ${shown}`;
}

function small(line: string): string {
  return `-# ${line}`;
}

function headline(ranked: Standing[], isOver: boolean, say: Say): string {
  const best = ranked.filter(({ rank }) => rank === 1).map(({ name }) => name);
  if (best.length === 0) {
    return isOver
      ? say('nobody played', '참가자 없이 종료')
      : say('who is first?', '누가 먼저 할까요?');
  }
  const who =
    best.length > MOST_IN_TITLE
      ? say(`${best.length} players`, `${best.length}명`)
      : say(best.join(' and '), best.map((name) => `${name} 님`).join(', '));
  if (best.length === 1) {
    return isOver ? say(`${who} wins!`, `${who} 우승!`) : say(`${who} leads`, `${who} 선두`);
  }
  return isOver
    ? say(`${who} tie for the win!`, `${who} 공동 우승!`)
    : say(`${who} share the lead`, `${who} 공동 선두`);
}
