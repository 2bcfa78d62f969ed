import { ApplicationCommandOptionType, GuildMember } from 'discord.js';
import type { Button } from '../discord/components.js';
import { componentId } from '../discord/ids.js';
import type { Interaction } from '../discord/reply.js';
import type { Value } from '../input/signature.js';
import type { Puzzle } from '../puzzles/puzzle.js';
import { readOrGenerate } from '../puzzles/solution.js';
import { languageOf, type Phrase } from '../text/language.js';
import {
  ANYWHERE,
  type Command,
  type Context,
  described,
  onPress,
  privateOption,
} from './command.js';
import { type Presentation, presentSolution } from './present.js';

/** Buttons to go under an answer. */
export type Offer = (
  interaction: Interaction,
  args: Value[],
  context: Context,
) => Promise<Button[]>;

const MY_TURN: Phrase = { en: 'My turn', ko: '내 차례' };

export function puzzleCommand(puzzle: Puzzle, offer?: Offer): Command {
  const { name, title, typedExample } = puzzle;
  const turnId = componentId(`${name}:turn`, {});

  async function solve(
    interaction: Interaction,
    text: string,
    isPrivate: boolean,
    context: Context,
  ): Promise<void> {
    const reading = readOrGenerate(puzzle, text, context.nextSeed());
    const presentation: Presentation = { puzzle, reading, private: isPrivate };
    if (puzzle.isGame) {
      const label = MY_TURN[languageOf(interaction.locale)];
      presentation.author = playerOf(interaction);
      presentation.rows = [[{ label, id: turnId.of({}), style: 'primary' }]];
    }
    if (offer) presentation.rows = [await offer(interaction, reading.args, context)];
    await presentSolution(interaction, presentation, context);
  }

  return {
    definition: {
      name,
      ...described({
        en: `${title.en}: the answer and the working`,
        ko: `${title.ko}: 정답과 풀이 과정을 보여 줍니다`,
      }),
      contexts: ANYWHERE,
      options: [
        {
          type: ApplicationCommandOptionType.String,
          name: 'input',
          ...described({
            en: `For example: ${typedExample} (or random)`,
            ko: `예: ${typedExample} (또는 random, 랜덤)`,
          }),
          required: true,
        },
        privateOption,
      ],
    },
    run(interaction, context) {
      const text = interaction.options.getString('input', true);
      return solve(interaction, text, interaction.options.getBoolean('private') ?? false, context);
    },
    handlers: [
      onPress(turnId, (interaction, _state, context) =>
        solve(interaction, 'random', interaction.message.flags.has('Ephemeral'), context),
      ),
    ],
  };
}

function playerOf({ member, user }: Interaction): string {
  return member instanceof GuildMember ? member.displayName : (member?.nick ?? user.displayName);
}
