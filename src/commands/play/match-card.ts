import { z } from 'zod';
import type { Card } from '../../discord/card.js';
import type { Button, Row } from '../../discord/components.js';
import { componentId, numberField, snowflakeField } from '../../discord/ids.js';
import type { Message } from '../../discord/message.js';
import type { Contest, Game, Solo } from '../../games/game.js';
import { gameNamed, games } from '../../games/index.js';
import { IDLE_MINUTES, type Match, type Standing, standings } from '../../games/match.js';
import { type Say, speaking } from '../../puzzles/explanation.js';
import { escapeMarkdown } from '../../text/escape.js';
import { counted, grouped } from '../../text/numbers.js';

const game = z.enum(games.map(({ name }) => name));
const match = { game, id: snowflakeField };

export const ids = {
  move: componentId('play:move', { ...match, seen: numberField, move: z.string() }),
  menu: componentId('play:menu', match),
  end: componentId('play:end', match),
  share: componentId('play:share', { id: snowflakeField }),
  again: componentId('play:again', { game, seed: numberField.optional() }),
};

const MEDALS = ['🥇', '🥈', '🥉'];
/** How many lines the standings have, how many are kept for the last to move, and how many of those get a remark. */
const LINES = { all: 25, latest: 10, remarks: 4 };
const MOST_NAMED = 3;

/** The one message of a match, in its starter's language. */
export function matchMessage(id: string, match: Match): Message {
  const game = gameNamed(match.game);
  const say = speaking(match.language);
  const card = game.kind === 'contest' ? contestCard(match, game, say) : soloCard(match, game);
  const footer = [practiceNote(match, say), endingNote(match, game, say)]
    .filter(Boolean)
    .join('\n');
  return {
    card: { ...card, footer, tone: match.ending ? 'good' : 'plain' },
    rows: match.ending ? [afterwards(id, match, game, say)] : controls(id, match, game, say),
    private: game.kind === 'solo' && game.isPrivate,
  };
}

export function soloCard({ players: [player], ending, language }: Match, game: Solo): Card {
  const { headline, lines, sections } = game.show(player.state, ending !== undefined, language);
  return {
    author: player.name,
    title: `${game.icon} ${game.title[language]}: ${headline}`,
    description: { lines, style: 'markdown' },
    fields: sections,
  };
}

function contestCard(match: Match, game: Contest, say: Say): Card {
  const isOver = match.ending !== undefined;
  const ranked = standings(match, game);
  const latest = ranked.toSorted((one, other) => other.movedAt - one.movedAt);
  // However many play, each sees the move that they have just made.
  const listed = new Set([...latest.slice(0, isOver ? 0 : LINES.latest), ...ranked]);
  const kept = new Set([...listed].slice(0, LINES.all));
  const remarked = latest.slice(0, LINES.remarks);

  const lines = ranked
    .filter((player) => kept.has(player))
    .flatMap((player) => {
      const { rank, name, score, state } = player;
      const place = MEDALS[rank - 1] ?? `${rank}\\.`;
      const line = `${place} ${escapeMarkdown(name)} **${grouped(score)}** · ${game.show(state, isOver)}`;
      return remarked.includes(player) ? [line, `-# ${game.remark(state, say)}`] : [line];
    });
  const waiting = match.players.filter(({ moves }) => moves === 0 && !isOver);
  const room = waiting.slice(0, LINES.all - kept.size);
  lines.push(
    ...room.map(({ name, state }) => `👋 ${escapeMarkdown(name)} · ${game.show(state, false)}`),
  );
  const others = ranked.length + waiting.length - kept.size - room.length;
  if (others > 0) lines.push(say(`… and ${counted(others, 'other')}`, `… 외 ${grouped(others)}명`));

  const icon = isOver && ranked.length > 0 ? '🏆' : game.icon;
  return {
    title: `${icon} ${game.title[match.language]}: ${headline(ranked, isOver, say)}`,
    description: { lines, style: 'markdown' },
    fields: isOver ? [] : [game.howToPlay(say)],
  };
}

function headline(ranked: Standing[], isOver: boolean, say: Say): string {
  const best = ranked.filter(({ rank }) => rank === 1).map(({ name }) => name);
  if (best.length === 0) {
    return isOver
      ? say('nobody played', '참가자 없이 종료')
      : say('who is first?', '누가 먼저 할까요?');
  }
  const who =
    best.length > MOST_NAMED
      ? say(`${best.length} players`, `${best.length}명`)
      : say(best.join(' and '), `${best.join(', ')} 님`);
  if (best.length === 1) {
    return isOver ? say(`${who} wins!`, `${who} 우승!`) : say(`${who} leads`, `${who} 선두`);
  }
  return isOver
    ? say(`${who} tie for the win!`, `${who} 공동 우승!`)
    : say(`${who} share the lead`, `${who} 공동 선두`);
}

function practiceNote({ seed }: Match, say: Say): string {
  if (seed === undefined) return '';
  return say(
    `Practice: seed ${seed} gives the same luck every time.`,
    `연습 게임: 시드 ${seed}에서는 운이 매번 같습니다.`,
  );
}

function endingNote({ ending, starter, players }: Match, game: Game, say: Say): string {
  if (ending === 'idle') {
    return say(
      `Ended after ${IDLE_MINUTES} minutes without a move.`,
      `${IDLE_MINUTES}분 동안 아무도 누르지 않아 끝났습니다.`,
    );
  }
  if (game.kind === 'solo') return '';
  if (ending) return say(`Ended by ${starter.name}.`, `${starter.name} 님이 게임을 끝냈습니다.`);
  if (players.length > 1 && players.every(({ state }) => game.isFinished(state))) {
    return say(
      `Anyone else? If not, ${starter.name} presses End for the result.`,
      `더 할 사람이 없으면 ${starter.name} 님이 끝내기를 눌러 주세요.`,
    );
  }
  return say(
    `Ends when ${starter.name} says, or after ${IDLE_MINUTES} idle minutes.`,
    `${starter.name} 님이 끝내거나 ${IDLE_MINUTES}분 동안 조용하면 끝납니다.`,
  );
}

function controls(id: string, { version }: Match, game: Game, say: Say): Row[] {
  const state = { game: game.name, id, seen: version };
  const rows = game
    .buttons(say)
    .map((row) =>
      row.map(({ move, ...look }): Button => ({ ...look, id: ids.move.of({ ...state, move }) })),
    );
  const end = { label: say('End', '끝내기'), id: ids.end.of(state) };
  if (game.kind === 'solo') return [...rows, [end]];

  rows[0].push(end);
  if (!game.menu) return rows;
  const { prompt, options } = game.menu(say);
  const menu = {
    id: ids.menu.of(state),
    placeholder: prompt,
    options: options.map((label, index) => ({ label, value: String(index) })),
    most: options.length,
  };
  return [...rows, menu];
}

function afterwards(id: string, match: Match, game: Game, say: Say): Button[] {
  const again = againButton(game, say, match.seed);
  if (game.kind !== 'solo' || !game.isPrivate || match.ending !== 'finished') return [again];
  const label = match.isShared ? say('Shared', '공유함') : say('Share here', '채팅에 공유');
  return [again, { label, id: ids.share.of({ id }), style: 'success', disabled: match.isShared }];
}

export function againButton({ name, kind }: Game, say: Say, seed?: number): Button {
  const label = kind === 'contest' ? say('Rematch', '한 판 더') : say('Play again', '다시 하기');
  return { label, id: ids.again.of({ game: name, seed }), style: 'primary' };
}
