import { z } from 'zod';
import type { Card } from '../../discord/card.js';
import type { Button, Row } from '../../discord/components.js';
import { componentId, numberField, snowflakeField } from '../../discord/ids.js';
import type { Message } from '../../discord/message.js';
import type { Game, Solo } from '../../games/game.js';
import { gameNamed, games } from '../../games/index.js';
import { IDLE_MINUTES, type Match } from '../../games/match.js';
import { type Say, speaking } from '../../puzzles/explanation.js';
import { contestCard } from './standings.js';

const game = z.enum(games.map(({ name }) => name));
const match = { game, id: snowflakeField };

export const ids = {
  move: componentId('play:move', { ...match, seen: numberField, move: z.string() }),
  menu: componentId('play:menu', match),
  end: componentId('play:end', match),
  share: componentId('play:share', { id: snowflakeField }),
  again: componentId('play:again', { game, seed: numberField.optional() }),
};

/** How many buttons fit side by side. */
const PHONE_ROW = 4;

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
      `Anyone else? If not, ${starter.name} can press End.`,
      `더 할 사람이 없으면 ${starter.name} 님이 게임 종료를 눌러 주세요.`,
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
  const end = { label: say('End', '게임 종료'), id: ids.end.of(state) };
  const last = rows[rows.length - 1];
  if (last.length < PHONE_ROW) last.push(end);
  else rows.push([end]);

  if (game.kind === 'solo' || !game.menu) return rows;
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
