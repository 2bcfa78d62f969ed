import { ButtonStyle, ComponentType, TextInputStyle } from 'discord-api-types/v10';
import { z } from 'zod';

/** Discord reads null as left out. */
export const optional = <Value>(rule: z.ZodType<Value>): z.ZodType<Value | undefined> =>
  rule.nullish().transform((value) => value ?? undefined);
export const text = (most: number): z.ZodString => z.string().min(1).max(most);
export const areDistinct = (values: unknown[]): boolean => new Set(values).size === values.length;

const button = z
  .object({
    type: z.literal(ComponentType.Button),
    style: z.enum(ButtonStyle).refine((style) => style !== ButtonStyle.Premium),
    label: text(80),
    custom_id: text(100).optional(),
    url: z
      .url({ protocol: /^(https?|discord)$/ })
      .max(512)
      .optional(),
    disabled: z.boolean().optional(),
  })
  .refine(
    ({ style, url, custom_id }) =>
      style === ButtonStyle.Link ? url && !custom_id : custom_id && !url,
    'A link button has only a url, and any other only a custom_id',
  );

const row = z.object({
  type: z.literal(ComponentType.ActionRow),
  components: z.array(button).min(1).max(5),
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
    label: z.null('The label belongs to the Label component').optional(),
    min_length: z.int().min(0).max(4000).optional(),
    max_length: z.int().min(1).max(4000).optional(),
    required: z.boolean().optional(),
    value: z.string().max(4000).optional(),
    placeholder: z.string().max(100).optional(),
  })
  .refine(({ value = '', max_length = 4000 }) => value.length <= max_length, 'Value too long');

const label = z.object({
  type: z.literal(ComponentType.Label),
  label: text(45),
  description: text(100).optional(),
  component: textInput,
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
export type Row = z.infer<typeof row>;
export type Field = z.infer<typeof label>;
export type Form = z.infer<typeof form>;
