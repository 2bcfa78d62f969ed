import type { Context } from '../commands/command.js';
import { commands } from '../commands/index.js';
import { parseComponentId } from '../discord/buttons.js';
import type { Interaction } from '../discord/send.js';
import { Refusal } from '../text/refusal.js';

const byName = new Map(commands.map((command) => [command.definition.name, command]));

const unknown = {
  en: 'I no longer know that command or button. /help lists what I do.',
  ko: '더 이상 지원하지 않는 명령어나 버튼입니다. /help 명령어로 사용법을 확인해 주세요.',
};

export function commandNameOf(interaction: Interaction): string {
  if (!interaction.isChatInputCommand()) return parseComponentId(interaction.customId).command;
  const subcommand = interaction.options.getSubcommand(false);
  return subcommand ? `${interaction.commandName} ${subcommand}` : interaction.commandName;
}

export function route(interaction: Interaction, context: Context): Promise<void> {
  const handling = interaction.isChatInputCommand()
    ? byName.get(interaction.commandName)?.run(interaction, context)
    : routeComponent(interaction, context);
  return handling ?? Promise.reject(new Refusal(unknown));
}

function routeComponent(
  interaction: Extract<Interaction, { customId: string }>,
  context: Context,
): Promise<void> | undefined {
  const { command, state } = parseComponentId(interaction.customId);
  return interaction.isButton()
    ? byName.get(command)?.press?.(interaction, state, context)
    : byName.get(command)?.submit?.(interaction, state, context);
}
