import {
  type APIModalInteractionResponseCallbackData,
  ComponentType,
  type ModalSubmitInteraction,
  TextInputStyle,
} from 'discord.js';
import { shorten } from '../text/shorten.js';

/** A form with one text box. */
export interface Form {
  id: string;
  title: string;
  label: string;
  description?: string;
  placeholder?: string;
  /** What the box holds when it opens. */
  value?: string;
  multiline?: boolean;
}

const BOX_ID = 'text';

export function toModal(form: Form): APIModalInteractionResponseCallbackData {
  return {
    custom_id: form.id,
    title: shorten(form.title, 45),
    components: [
      {
        type: ComponentType.Label,
        label: shorten(form.label, 45),
        description: form.description && shorten(form.description, 100),
        component: {
          type: ComponentType.TextInput,
          custom_id: BOX_ID,
          style: form.multiline ? TextInputStyle.Paragraph : TextInputStyle.Short,
          placeholder: form.placeholder && shorten(form.placeholder, 100),
          value: form.value,
        },
      },
    ],
  };
}

export function submittedText(interaction: ModalSubmitInteraction): string {
  return interaction.fields.getTextInputValue(BOX_ID);
}
