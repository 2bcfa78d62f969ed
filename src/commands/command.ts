import type {
  ButtonInteraction,
  ChatInputCommandInteraction,
  ModalSubmitInteraction,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Download } from '../discord/download.js';
import type { Logger } from '../log.js';
import type { Replays } from '../replay/replays.js';
import type { Workers } from '../workers/pool.js';

/** What a command may use besides its interaction. */
export interface Context {
  workers: Workers;
  download: Download;
  replays: Replays;
  log: Logger;
  nextSeed: () => number;
}

export type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

/** A slash command, with the buttons and forms whose ids start with its name. */
export interface Command {
  definition: Definition;
  run(interaction: ChatInputCommandInteraction, context: Context): Promise<void>;
  press?(interaction: ButtonInteraction, state: string[], context: Context): Promise<void>;
  submit?(interaction: ModalSubmitInteraction, state: string[], context: Context): Promise<void>;
}
