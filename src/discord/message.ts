import type { APIEmbed, AttachmentPayload } from 'discord.js';
import type { Language } from '../text/language.js';
import { shorten } from '../text/shorten.js';
import { type Button, toRows } from './buttons.js';
import { type Card, toEmbed } from './card.js';
import { words } from './words.js';

export interface Attachment {
  /** Plain ASCII, or Discord does not find it for the embed. */
  name: string;
  bytes: Uint8Array;
}

export interface Message {
  card: Card;
  /** Rows of up to five. */
  buttons?: Button[][];
  picture?: { png: Uint8Array; alt: string };
  files?: Attachment[];
  private?: boolean;
}

export interface Payload {
  embeds: APIEmbed[];
  components: ReturnType<typeof toRows>;
  files: AttachmentPayload[];
}

const PICTURE_NAME = 'picture.png';
const ALT_LIMIT = 1024;
const REQUEST_LIMIT = 24 * 2 ** 20;

/** What discord.js sends. Files that cannot go (`maxFileBytes` is 0 without permission) are named. */
export function toPayload(message: Message, language: Language, maxFileBytes = 0): Payload {
  const { card, buttons = [], picture, files = [] } = message;
  const wanted: (Attachment & { alt?: string })[] = picture
    ? [{ name: PICTURE_NAME, bytes: picture.png, alt: picture.alt }, ...files]
    : files;
  let room = REQUEST_LIMIT;
  const sent = wanted.filter(({ bytes }) => {
    const fits = maxFileBytes > 0 && bytes.length <= Math.min(maxFileBytes, room);
    if (fits) room -= bytes.length;
    return fits;
  });
  const left = wanted.filter((file) => !sent.includes(file)).map(({ name }) => name);
  const why = maxFileBytes === 0 ? words[language].cannotAttach : words[language].tooLargeToAttach;
  const footer = left.length > 0 ? `${why(left.join(', '))}\n${card.footer ?? ''}` : card.footer;

  const embed = toEmbed({ ...card, footer }, language);
  if (sent[0]?.name === PICTURE_NAME) embed.image = { url: `attachment://${PICTURE_NAME}` };
  return {
    embeds: [embed],
    components: toRows(buttons),
    files: sent.map(({ name, bytes, alt }) => ({
      name,
      // Always a Buffer: discord.js takes a string for a path or a URL.
      attachment: Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength),
      description: alt && shorten(alt, ALT_LIMIT),
    })),
  };
}
