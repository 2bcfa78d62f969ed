import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
} from 'discord.js';
import { printable } from '../text/escape.js';
import { shorten } from '../text/shorten.js';

export type Button = { label: string; disabled?: boolean } & (
  { id: string; style?: keyof typeof STYLES } | { url: string }
);

export interface Select {
  id: string;
  placeholder?: string;
  /** Up to 25. */
  options: { label: string; value: string; description?: string; isChosen?: boolean }[];
  /** How many may be chosen; one unless given. */
  most?: number;
}

/** Up to five buttons, or one select. */
export type Row = Button[] | Select;

const STYLES = {
  primary: ButtonStyle.Primary,
  secondary: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export function toRows(rows: Row[]): APIActionRowComponent<APIComponentInMessageActionRow>[] {
  return rows
    .map((row) => (Array.isArray(row) ? row.map(toButton) : [toSelect(row)]))
    .filter((components) => components.length > 0)
    .map((components) => ({ type: ComponentType.ActionRow, components }));
}

function toButton(button: Button): APIButtonComponent {
  const common = {
    type: ComponentType.Button,
    label: plain(button.label, 80),
    disabled: button.disabled,
  } as const;
  return 'url' in button
    ? { ...common, style: ButtonStyle.Link, url: button.url }
    : { ...common, style: STYLES[button.style ?? 'secondary'], custom_id: button.id };
}

export function toSelect({ id, placeholder, options, most }: Select): APIStringSelectComponent {
  return {
    type: ComponentType.StringSelect,
    custom_id: id,
    placeholder: placeholder && plain(placeholder, 150),
    max_values: most,
    options: options.map(({ label, value, description, isChosen }) => ({
      label: plain(label, 100),
      value,
      description: description && plain(description, 100),
      default: isChosen,
    })),
  };
}

/** For the places where Discord formats nothing, so that a backslash would show. */
export function plain(text: string, limit: number): string {
  return shorten(printable(text), limit).trim();
}
