import { cards } from './cards.js';
import { darts } from './darts.js';
import { dice } from './dice.js';
import type { Game } from './game.js';
import { personality } from './personality.js';

export const games: Game[] = [darts, dice, cards, personality];

export function gameNamed(name: string): Game {
  const game = games.find((each) => each.name === name);
  if (!game) throw new Error(`There is no game named ${name}`);
  return game;
}
