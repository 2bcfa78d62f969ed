import { readPuzzleLog } from '../../chatlog/formats/records.js';
import type { Button } from '../../discord/buttons.js';
import type { Interaction } from '../../discord/send.js';
import { packLog } from '../../replay/packing.js';
import type { Order } from '../../replay/replays.js';
import { languageOf } from '../../text/language.js';
import { Refusal } from '../../text/refusal.js';
import type { Command, Context } from '../command.js';
import { choicesIn, DEFAULT_PACE_MS, idFor } from './choices.js';
import { control } from './control.js';
import { definition } from './definition.js';
import { checkModerator, isModerator } from './permissions.js';
import { words } from './preview-words.js';
import { previewAgain, previewForm, previewOptions } from './preview.js';
import { problems } from './problems.js';
import { cancel, start } from './start.js';

export const replay: Command = {
  definition,

  async run(interaction, context) {
    checkModerator(interaction);
    const subcommand = interaction.options.getSubcommand() as Order | 'start' | 'status';
    if (subcommand === 'start') return previewOptions(interaction, context);
    return control(interaction, subcommand, undefined, context);
  },

  async submit(interaction, state, context) {
    checkModerator(interaction);
    return previewForm(interaction, choicesIn(state), context);
  },

  async press(interaction, state, context) {
    checkModerator(interaction);
    const [action, id] = state;
    switch (action) {
      case 'open':
      case 'view':
        return previewAgain(interaction, choicesIn(state), action === 'view', context);
      case 'start':
        return start(interaction, choicesIn(state), context);
      case 'cancel':
        return cancel(interaction, choicesIn(state), context);
      case 'stop':
      case 'resume':
      case 'undo':
        return control(interaction, action, id, context);
      default:
        throw new Refusal(problems.oldButton);
    }
  },
};

/** For a moderator's `/openchat` reply: keeps the records as a preview, and leads to it. */
export async function replayButton(
  interaction: Interaction,
  records: string[],
  { replays }: Context,
): Promise<Button | undefined> {
  if (!isModerator(interaction)) return undefined;
  const { id: previewId, guildId, locale } = interaction;
  await replays.savePreview(previewId, guildId, packLog(readPuzzleLog(JSON.stringify(records))));
  const language = languageOf(locale);
  return {
    label: words[language].replayThis,
    id: idFor('open', { previewId, paceMs: DEFAULT_PACE_MS, language }),
  };
}
