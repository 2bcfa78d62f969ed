import { ApplicationCommandOptionType, ComponentType, type Message } from 'discord.js';
import { componentId } from '../../discord/ids.js';
import { games } from '../../games/index.js';
import { languageOf, type Phrase } from '../../text/language.js';
import { ANYWHERE, type Command, described, onPress, onSelect } from '../command.js';
import type { Offer } from '../puzzle.js';
import { ids } from './match-card.js';
import { open } from './open.js';
import { act, personOf, share } from './press.js';

const MY_TURN: Phrase = { en: 'My turn', ko: '내 차례' };

export const play: Command = {
  definition: {
    name: 'play',
    ...described({
      en: 'Darts or dice with friends, a card board, or a personality test for coders',
      ko: '친구들과 다트나 주사위, 혼자서 카드 짝 맞추기나 코딩 성격 유형 테스트',
    }),
    contexts: ANYWHERE,
    options: [
      {
        type: ApplicationCommandOptionType.String,
        name: 'game',
        ...described({ en: 'Which game', ko: '게임' }),
        required: true,
        choices: games.map(({ name, title }) => ({
          name,
          name_localizations: { ko: `${name} (${title.ko})` },
          value: name,
        })),
      },
      {
        type: ApplicationCommandOptionType.Integer,
        name: 'seed',
        ...described({
          en: 'For practice: the same number gives the same luck',
          ko: '연습용: 같은 숫자를 넣으면 같은 운이 나옵니다',
        }),
        min_value: 0,
      },
    ],
  },

  run(interaction, context) {
    const game = interaction.options.getString('game', true);
    const seed = interaction.options.getInteger('seed') ?? undefined;
    return open(interaction, { game, seed }, context);
  },

  handlers: [
    onPress(ids.move, (interaction, { move, seen, ...match }, context) =>
      act(interaction, match, { kind: 'move', by: personOf(interaction), move, seen }, context),
    ),
    onSelect(ids.menu, (interaction, match, context) => {
      const seen = versionOf(interaction.message);
      const move = interaction.values.toSorted().join('');
      return act(
        interaction,
        match,
        { kind: 'move', by: personOf(interaction), move, seen },
        context,
      );
    }),
    onPress(ids.end, (interaction, match, context) =>
      act(interaction, match, { kind: 'end', by: personOf(interaction) }, context),
    ),
    onPress(ids.again, open),
    onPress(ids.share, share),
  ],
};

/** "My turn", under the answers of a puzzle that is also a game. */
export function offerTurn(puzzle: string, game: string): Offer {
  const id = componentId(`${puzzle}:turn`, {});
  return {
    isGame: true,
    buttons: async ({ locale }) => [
      { label: MY_TURN[languageOf(locale)], id: id.of({}), style: 'primary' },
    ],
    handlers: [
      onPress(id, (interaction, _state, context) =>
        open(interaction, { game, joins: true }, context),
      ),
    ],
  };
}

/** A menu keeps its id, so that another's move does not disturb an open one. The buttons have the version. */
function versionOf({ components: [row] }: Message): number {
  const id = row?.type === ComponentType.ActionRow && row.components[0].customId;
  return ids.move.parse(id || '')?.seen ?? 0;
}
