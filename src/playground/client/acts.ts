import {
  type APIApplicationCommandInteractionDataOption as GivenOption,
  ApplicationCommandOptionType as OptionType,
  ComponentType,
  InteractionType,
} from 'discord-api-types/v10';
import { Refusal } from '../../text/refusal.js';
import type { StoredFile, Upload } from '../server/cdn.js';
import type { Act, Interaction } from '../server/model/interaction.js';
import type { Author, Message } from '../server/model/message.js';
import type { Channel } from '../server/model/places.js';
import { attachmentsById } from '../server/payloads/messages.js';
import { type Command, runnablesOf } from '../server/rules/command.js';
import { readLine } from './typing/line.js';
import { checkLength, readValue, refuseOption } from './typing/values.js';

export type OptionValues = Record<string, string | number | boolean | Upload | undefined>;

export function commandAct(
  channel: Channel,
  registered: Command[],
  name: string,
  values: OptionValues,
): Act {
  const { command } = readLine(`/${name}`, runnablesOf(registered));
  for (const key of Object.keys(values))
    if (!command.options.some((option) => option.name === key))
      refuseOption(key, { en: 'there is no such option.', ko: '없는 옵션입니다.' });

  const uploads: StoredFile[] = [];
  const given = command.options.flatMap((option) => {
    const { name, type, required } = option;
    const value = values[name] ?? '';
    if (value === '' && !required) return [];
    if ((type === OptionType.Attachment) !== (typeof value === 'object') || value === '')
      refuseOption(
        name,
        type === OptionType.Attachment
          ? { en: 'attach a file.', ko: '파일을 첨부해 주세요.' }
          : { en: 'this option needs a value.', ko: '값을 입력해 주세요.' },
      );
    if (typeof value !== 'object') return { name, type, value: readValue(option, String(value)) };
    const file = channel.world.cdn.store(channel.id, value, true);
    uploads.push(file);
    return { name, type, value: file.id };
  });

  const [root, ...branches] = command.name.split(' ');
  const options = branches.reduceRight<GivenOption[]>((inner, branch, depth) => {
    const type = depth === branches.length - 1 ? OptionType.Subcommand : OptionType.SubcommandGroup;
    return [{ name: branch, type, options: inner } as GivenOption];
  }, given as GivenOption[]);
  const [{ id, type }] = registered.filter((each) => each.name === root);
  const resolved = uploads.length > 0 ? { attachments: attachmentsById(uploads) } : undefined;
  const data = { id, name: root, type, options, resolved };
  return { type: InteractionType.ApplicationCommand, name: command.name, data, uploads };
}

export function buttonAct(user: Author, source: Message, which: string | number): Act {
  const button = source.buttons.find(
    ({ label, custom_id }, position) =>
      which === label || which === custom_id || which === position,
  );
  if (!button?.custom_id || button.disabled || source.isDeleted || !source.isVisibleTo(user))
    throw new Refusal({
      en: 'The message has no such button for you.',
      ko: '이 메시지에서는 그 버튼을 누를 수 없습니다.',
    });
  const data = { custom_id: button.custom_id, component_type: button.type };
  return { type: InteractionType.MessageComponent, name: button.custom_id, data, source };
}

export function formAct(opening: Interaction, texts: string[]): Act {
  const { shownForm: form, act } = opening;
  if (!form) throw new Error(`${act.name} has shown no form`);

  const left = [...texts];
  let id = 0;
  const components = form.components.map((part) => {
    if (part.type === ComponentType.TextDisplay) return { type: part.type, id: ++id };
    const { type, label, component: box } = part;
    const { custom_id, required = true, min_length = 0, max_length = 4000 } = box;
    const value = left.shift() ?? box.value ?? '';
    if (value) checkLength(label, value, min_length, max_length);
    else if (required)
      refuseOption(label, { en: 'this field is required.', ko: '필수 항목입니다.' });
    return { type, id: ++id, component: { type: box.type, id: ++id, custom_id, value } };
  });
  const data = { custom_id: form.custom_id, components };
  return { type: InteractionType.ModalSubmit, name: form.custom_id, data, source: act.source };
}
