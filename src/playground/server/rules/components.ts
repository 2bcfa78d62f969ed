import { ButtonStyle, ComponentType, TextInputStyle } from 'discord-api-types/v10';
import { z } from 'zod';

/** Discord reads null as left out. */
export const optional = <Value>(rule: z.ZodType<Value>): z.ZodType<Value | undefined> =>
  rule.nullish().transform((value) => value ?? undefined);
export const text = (most: number): z.ZodString => z.string().min(1).max(most);
export const areDistinct = (values: unknown[]): boolean => new Set(values).size === values.length;

const count = (least: number, most: number): z.ZodInt => z.int().min(least).max(most);
const emoji = z.object({ name: z.string().regex(new RegExp('^\\p{RGI_Emoji}$', 'v')) });
const link = z.url({ protocol: /^(https?|discord)$/ }).max(512);

const button = z
  .object({
    type: z.literal(ComponentType.Button),
    style: z.enum(ButtonStyle).refine((style) => style !== ButtonStyle.Premium),
    label: text(80).optional(),
    emoji: emoji.optional(),
    custom_id: text(100).optional(),
    url: link.optional(),
    disabled: z.boolean().optional(),
  })
  .refine(({ label, emoji }) => label ?? emoji, 'A button needs a label or an emoji')
  .refine(
    ({ style, url, custom_id }) =>
      style === ButtonStyle.Link ? url && !custom_id : custom_id && !url,
    'A link button has only a url, and any other only a custom_id',
  );

const selectOption = z.object({
  label: text(100),
  value: text(100),
  description: text(100).optional(),
  emoji: emoji.optional(),
  default: z.boolean().optional(),
});

const select = z
  .object({
    type: z.literal(ComponentType.StringSelect),
    custom_id: text(100),
    options: z.array(selectOption).min(1).max(25),
    placeholder: text(150).optional(),
    min_values: count(0, 25).optional(),
    max_values: count(1, 25).optional(),
    required: z.boolean().optional(),
    disabled: z.boolean().optional(),
  })
  .refine(({ options }) => areDistinct(options.map(({ value }) => value)), 'Repeated value')
  .refine(
    ({ options, min_values = 1, max_values = 1 }) =>
      min_values <= max_values &&
      max_values <= options.length &&
      options.filter((option) => option.default).length <= max_values,
    'min_values and the defaults must fit in max_values, and that in the options',
  );

const row = z.object({
  type: z.literal(ComponentType.ActionRow),
  components: z
    .array(z.discriminatedUnion('type', [button, select]))
    .min(1)
    .max(5)
    .refine(
      (all) => all.length === 1 || all.every(({ type }) => type === ComponentType.Button),
      'A select stands alone in its row',
    ),
});

export const rows = z
  .array(row)
  .max(5)
  .refine(
    (all) => areDistinct(all.flatMap((row) => row.components.flatMap((c) => c.custom_id ?? []))),
    'Each custom_id must be unique in its message',
  );

const textInput = z
  .object({
    type: z.literal(ComponentType.TextInput),
    custom_id: text(100),
    style: z.enum(TextInputStyle),
    label: z.never('The label belongs to the Label component').optional(),
    min_length: count(0, 4000).optional(),
    max_length: count(1, 4000).optional(),
    required: z.boolean().optional(),
    value: z.string().max(4000).optional(),
    placeholder: z.string().max(100).optional(),
  })
  .refine(({ value = '', max_length = 4000 }) => value.length <= max_length, 'Value too long');

const fileUpload = z.object({
  type: z.literal(ComponentType.FileUpload),
  custom_id: text(100),
  min_values: count(0, 10).optional(),
  max_values: count(1, 10).optional(),
  file_types: z.array(z.string()).max(10).optional(),
  required: z.boolean().optional(),
});

const input = z
  .discriminatedUnion('type', [textInput, select, fileUpload])
  .refine((each) => !('disabled' in each && each.disabled), 'Nothing in a form may be disabled')
  .refine(
    (each) => !('min_values' in each && each.min_values === 0) || each.required === false,
    'min_values of 0 needs required to be false',
  );

const label = z.object({
  type: z.literal(ComponentType.Label),
  label: text(45),
  description: text(100).optional(),
  component: input,
});

const textDisplay = z.object({ type: z.literal(ComponentType.TextDisplay), content: text(4000) });

/** Inputs in rows, which Discord has deprecated, are refused. */
export const form = z.object({
  custom_id: text(100),
  title: text(45),
  components: z
    .array(z.discriminatedUnion('type', [label, textDisplay]))
    .min(1)
    .max(5)
    .refine(
      (all) =>
        areDistinct(all.flatMap((part) => ('label' in part ? part.component.custom_id : []))),
      'Each custom_id must be unique in its form',
    ),
});

export type Button = z.infer<typeof button>;
export type Select = z.infer<typeof select>;
export type Row = z.infer<typeof row>;
export type Field = z.infer<typeof label>;
export type Form = z.infer<typeof form>;
