import {
  type APIActionRowComponent,
  type APIButtonComponent,
  ButtonStyle,
  ComponentType,
} from 'discord.js';

export type Button = { label: string; disabled?: boolean } & (
  { id: string; style?: keyof typeof STYLES } | { url: string }
);

const STYLES = {
  primary: ButtonStyle.Primary,
  secondary: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

/** A button's or a form's id names its command and carries its state, so it outlives a restart. */
export function componentId(command: string, ...state: (string | number)[]): string {
  return [command, ...state].join(':');
}

export function parseComponentId(id: string): { command: string; state: string[] } {
  const [command, ...state] = id.split(':');
  return { command, state };
}

export function toRows(rows: Button[][]): APIActionRowComponent<APIButtonComponent>[] {
  return rows
    .filter((row) => row.length > 0)
    .map((row) => ({ type: ComponentType.ActionRow, components: row.map(toComponent) }));
}

function toComponent(button: Button): APIButtonComponent {
  const common = {
    type: ComponentType.Button,
    label: button.label,
    disabled: button.disabled,
  } as const;
  return 'url' in button
    ? { ...common, style: ButtonStyle.Link, url: button.url }
    : { ...common, style: STYLES[button.style ?? 'secondary'], custom_id: button.id };
}
