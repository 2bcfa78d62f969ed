import { ApplicationCommandOptionType, GuildMember } from 'discord.js';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Button, componentId } from '../discord/buttons.js';
import { defer, type Interaction } from '../discord/send.js';
import { words } from '../discord/words.js';
import type { Puzzle } from '../puzzles/puzzle.js';
import { readOrGenerate } from '../puzzles/solution.js';
import { languageOf } from '../text/language.js';
import type { Command, Context } from './command.js';
import { ANYWHERE, described, privateOption } from './options.js';
import { type Presentation, presentSolution } from './present.js';
import { replayButton } from './replay/index.js';
import { isModerator } from './replay/permissions.js';

const DATABASE_PATIENCE_MS = 1000;

export function puzzleCommand(puzzle: Puzzle): Command {
  const { name, title, typedExample } = puzzle;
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
      return solve(
        interaction,
        puzzle,
        text,
        interaction.options.getBoolean('private') ?? false,
        context,
      );
    },
    press: (interaction, _state, context) =>
      solve(interaction, puzzle, 'random', interaction.message.flags.has('Ephemeral'), context),
  };
}

async function solve(
  interaction: Interaction,
  puzzle: Puzzle,
  text: string,
  isPrivate: boolean,
  context: Context,
): Promise<void> {
  const reading = readOrGenerate(puzzle, text, context.nextSeed());
  const presentation: Presentation = { puzzle, reading, private: isPrivate };
  if (puzzle.isGame) {
    const label = words[languageOf(interaction.locale)].myTurn;
    presentation.author = playerOf(interaction);
    presentation.buttons = [[{ label, id: componentId(puzzle.name, 'turn'), style: 'primary' }]];
  } else if (puzzle.name === 'openchat' && isModerator(interaction)) {
    await defer(interaction, isPrivate);
    const button = await offerReplay(interaction, reading.args[0] as string[], context);
    presentation.buttons = button && [[button]];
  }
  await presentSolution(interaction, presentation, context);
}

function playerOf({ member, user }: Interaction): string {
  return member instanceof GuildMember ? member.displayName : (member?.nick ?? user.displayName);
}

/** The button needs the log saved. A slow or dead database costs the button, not the answer. */
function offerReplay(
  interaction: Interaction,
  records: string[],
  context: Context,
): Promise<Button | undefined> {
  const saved = replayButton(interaction, records, context).catch((err: unknown) => {
    context.log.warn({ err }, 'replay not offered');
    return undefined;
  });
  return Promise.race([saved, sleep(DATABASE_PATIENCE_MS, undefined, { ref: false })]);
}
