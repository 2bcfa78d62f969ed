import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import type { Language } from '../../../text/language.js';
import type { Choice, Described, Option, Runnable } from '../../server/rules/command.js';
import { mendLine, splitLine, splitOptions } from './line.js';

export interface Suggestion {
  label: string;
  detail: string;
  /** The whole line once this is taken. */
  line: string;
  wantsFile?: boolean;
}

export interface Suggestions {
  kind: 'commands' | 'options' | 'choices';
  items: Suggestion[];
  /** The line cannot be sent as it is, so Enter takes the first item. */
  isNeeded: boolean;
  /** What is being filled in. */
  hint?: { name: string; description: string };
}

const BOOLEANS: Choice[] = ['True', 'False'].map((name) => ({ name, value: name }));

const descriptionOf = (part: Described, language: Language): string =>
  part.description_localizations?.[language] ?? part.description;

/** What the picker offers for a line that is being typed at its end. */
export function suggest(
  line: string,
  commands: Runnable[],
  language: Language,
): Suggestions | undefined {
  if (!line.startsWith('/')) return undefined;
  const found = splitLine(line, commands);
  if (!found?.rest) return suggestCommands(line, commands, language, found?.command);

  const { options, name } = found.command;
  const { loose, named } = splitOptions(found.rest, options);
  const [label, typed] = named.at(-1) ?? [undefined, loose];
  const current = label ? options.find((option) => option.name === label) : options.at(0);
  const hint = {
    name: current?.name ?? `/${name}`,
    description: descriptionOf(current ?? found.command, language),
  };

  const head = line.slice(0, line.length - typed.length) + (label ? '' : ` ${current?.name}:`);
  const choices = current ? matchingChoices(current, typed.trimStart(), head, language) : [];
  if (choices.length > 0) {
    const isWhole = choices.some(
      (choice) => choice.line.toLowerCase() === `${head}${typed.trim()} `.toLowerCase(),
    );
    const isBegun = Boolean(label ?? (typed.trim() || current?.required));
    return { kind: 'choices', items: choices, isNeeded: isBegun && !isWhole, hint };
  }

  const word = line.split(/\s/).at(-1) ?? '';
  const used = named.map(([each]) => each);
  if (current && loose.trim() !== '' && loose.trim() !== word) used.push(options[0].name);
  const items = options
    .filter((option) => !used.includes(option.name) && option.name.startsWith(word))
    .map((option) => {
      const wantsFile = option.type === OptionType.Attachment;
      const before = line.slice(0, line.length - word.length);
      const detail = descriptionOf(option, language);
      return {
        label: option.name,
        detail,
        line: wantsFile ? before : `${before}${option.name}:`,
        wantsFile,
      };
    });
  return { kind: 'options', items, isNeeded: false, hint };
}

function suggestCommands(
  line: string,
  commands: Runnable[],
  language: Language,
  whole?: Runnable,
): Suggestions {
  const typed = line.slice(1).toLowerCase();
  const byName = commands.filter(({ name }) => name.startsWith(typed));
  const byMeaning = commands.filter((command) =>
    `${command.name} ${descriptionOf(command, language)}`.toLowerCase().includes(typed),
  );
  const matches = [...new Set([...byName, ...byMeaning])].map((command) => ({
    command,
    line: `/${command.name} `,
  }));
  const items = (matches.length > 0 ? matches : mendLine(line, commands)).map(
    ({ command, line }) => ({
      label: `/${command.name}`,
      detail: descriptionOf(command, language),
      line,
    }),
  );
  return { kind: 'commands', items, isNeeded: whole?.options.some((o) => o.required) ?? true };
}

function matchingChoices(
  option: Option,
  typed: string,
  head: string,
  language: Language,
): Suggestion[] {
  const choices = option.type === OptionType.Boolean ? BOOLEANS : (option.choices ?? []);
  return choices
    .map(({ name, name_localizations, value }) => {
      const label = name_localizations?.[language] ?? name;
      return {
        label,
        detail: label.includes(String(value)) ? '' : String(value),
        line: `${head}${value} `,
      };
    })
    .filter(
      ({ label, detail }) =>
        [label, detail].some((text) => text.toLowerCase().includes(typed.toLowerCase())) &&
        !/\s$/.test(typed),
    );
}
