import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import type { Phrase } from '../../../text/language.js';
import { Refusal } from '../../../text/refusal.js';
import type { Choice, Option } from '../../server/rules/command.js';
import type { Select } from '../../server/rules/components.js';

const LONGEST_STRING = 6000;

export function findChoice({ choices }: Pick<Option, 'choices'>, text: string): Choice | undefined {
  // Values may differ only in case.
  return (
    choices?.find(({ value }) => value === text) ??
    choices?.find(({ value, name, name_localizations }) =>
      [String(value), name, ...Object.values(name_localizations ?? {})].some(
        (spelling) => spelling.toLowerCase() === text.toLowerCase(),
      ),
    )
  );
}

export function refuseOption(name: string, { en, ko }: Phrase): never {
  throw new Refusal({ en: `${name}: ${en}`, ko: `${name}: ${ko}` });
}

/** The checks that Discord's client makes, so that a bot never sees a value that fails them. */
export function readValue(option: Option, text: string): string | number | boolean {
  if (option.choices) return readChoice(option, text);
  if (option.type === OptionType.Boolean) return readBoolean(option, text);
  const isNumeric = option.type === OptionType.Integer || option.type === OptionType.Number;
  return isNumeric ? readNumber(option, text) : readString(option, text);
}

function readChoice(option: Pick<Option, 'name' | 'choices'>, text: string): string | number {
  const list = option.choices?.map(({ value }) => value).join(', ');
  return (
    findChoice(option, text)?.value ??
    refuseOption(option.name, { en: `choose one of ${list}.`, ko: `${list} 중에서 골라 주세요.` })
  );
}

function readBoolean({ name }: Option, text: string): boolean {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  return refuseOption(name, { en: 'choose True or False.', ko: 'True나 False를 골라 주세요.' });
}

function readNumber({ name, type, min_value, max_value }: Option, text: string): number {
  const value = /^[+-]?(\d+(\.\d*)?|\.\d+)$/.test(text) ? Number(text) : NaN;
  if (type === OptionType.Integer && !Number.isSafeInteger(value))
    refuseOption(name, { en: 'enter a whole number.', ko: '정수를 입력해 주세요.' });
  if (!Number.isFinite(value))
    refuseOption(name, { en: 'enter a number.', ko: '숫자를 입력해 주세요.' });
  if (value < (min_value ?? -Infinity))
    refuseOption(name, {
      en: `enter ${min_value} or more.`,
      ko: `${min_value} 이상이어야 합니다.`,
    });
  if (value > (max_value ?? Infinity))
    refuseOption(name, { en: `enter ${max_value} or less.`, ko: `${max_value} 이하여야 합니다.` });
  return value;
}

function readString({ name, min_length, max_length }: Option, text: string): string {
  return checkLength(name, text, min_length ?? 0, max_length ?? LONGEST_STRING);
}

export function checkLength(name: string, text: string, least: number, most: number): string {
  if (text.length < least)
    refuseOption(name, {
      en: `enter at least ${least} characters.`,
      ko: `${least}자 이상 입력해 주세요.`,
    });
  if (text.length > most)
    refuseOption(name, {
      en: `Discord takes at most ${most} characters here, and this has ${text.length}.`,
      ko: `Discord는 여기에 ${most}자까지 받습니다. 지금은 ${text.length}자입니다.`,
    });
  return text;
}

/** The values of the options that were chosen, each by its value or its label. */
export function readChosen(name: string, select: Select, chosen: string[]): string[] {
  const choices = select.options.map(({ label, value }) => ({ name: label, value }));
  const values = new Set(chosen.map((text) => String(readChoice({ name, choices }, text))));
  checkCount(name, values.size, select);
  return [...values];
}

export function checkCount(
  name: string,
  count: number,
  { min_values = 1, max_values = 1 }: Pick<Select, 'min_values' | 'max_values'>,
): void {
  if (count < min_values)
    refuseOption(name, {
      en: `choose at least ${min_values}.`,
      ko: `${min_values}개 이상 골라 주세요.`,
    });
  if (count > max_values)
    refuseOption(name, {
      en: `choose at most ${max_values}.`,
      ko: `${max_values}개까지 고를 수 있습니다.`,
    });
}

/** As in Discord, only the extension counts. */
export function checkFileType(name: string, fileName: string, types: string[] = []): void {
  if (types.length === 0 || types.some((type) => fileName.toLowerCase().endsWith(type))) return;
  const list = types.join(', ');
  refuseOption(name, {
    en: `the file must end in ${list}.`,
    ko: `${list} 파일만 올릴 수 있습니다.`,
  });
}
