import {
  ApplicationCommandOptionType as OptionType,
  InteractionContextType as Context,
} from 'discord-api-types/v10';
import { Refusal } from '../../text/refusal.js';
import type { Upload } from '../server/cdn.js';
import type { Server } from '../server/index.js';
import type { Act, Interaction, Profile } from '../server/model/interaction.js';
import { type Author, Message } from '../server/model/message.js';
import { ROLE_PERMISSIONS } from '../server/model/permissions.js';
import { Channel } from '../server/model/places.js';
import { type Command, type Runnable, runnablesOf } from '../server/rules/command.js';
import { buttonAct, commandAct, formAct, type OptionValues } from './acts.js';
import { readLine } from './typing/line.js';
import { checkLength, refuseOption } from './typing/values.js';

/** A person at Discord's client, looking at one channel. What the client would stop, throws. */
export class User {
  constructor(
    private readonly server: Server,
    readonly profile: Profile,
    readonly channel: Channel,
  ) {}

  get author(): Author {
    return this.profile.author;
  }

  /** The same person in another channel. */
  in(channel: Channel): User {
    return new User(this.server, this.profile, channel);
  }

  /** The same person in a direct message with the bot. */
  inDirectMessage(): User {
    const { author } = this;
    return this.in(new Channel(this.server.world, author.name, { recipients: [author] }));
  }

  /** The commands that the picker offers. */
  get commands(): Runnable[] {
    return runnablesOf(this.registered.filter((command) => this.maySee(command)));
  }

  say(text: string): Message {
    const message = new Message(this.channel, this.author);
    message.content = checkLength('message', text, 1, 2000);
    return message.publish();
  }

  /** A whole line, such as `/dice 4 1 4 4`. A file goes to the command's attachment option. */
  type(line: string, file?: Upload): Interaction {
    const { command, values } = readLine(line, this.commands);
    if (!file) return this.run(command.name, values);
    const { name } =
      command.options.find(({ type }) => type === OptionType.Attachment) ??
      refuseOption(`/${command.name}`, { en: 'takes no file.', ko: '파일을 받지 않습니다.' });
    return this.run(command.name, { ...values, [name]: file });
  }

  run(name: string, values: OptionValues = {}): Interaction {
    const { command } = readLine(`/${name}`, this.commands);
    return this.runUnchecked(command.name, values);
  }

  /** As if the server's managers had opened the command to everyone. */
  runUnchecked(name: string, values: OptionValues = {}): Interaction {
    if (this.channel.thread.archived)
      throw new Refusal({ en: 'This thread is archived.', ko: '보관된 스레드입니다.' });
    return this.send(this.channel, commandAct(this.channel, this.registered, name, values));
  }

  /** A button by its label, its custom id or its position. */
  press(message: Message, button: string | number = 0): Interaction {
    const channel = this.server.world.channels.get(message.channel.id) ?? this.channel;
    return this.send(channel, buttonAct(this.author, message, button));
  }

  /** Fills in the boxes of the form that answered `opening`, in order. */
  submit(opening: Interaction, ...texts: string[]): Interaction {
    return this.send(opening.channel, formAct(opening, texts));
  }

  private get registered(): Command[] {
    const scopes = [this.channel.guild?.id ?? [], 'global'].flat();
    return scopes.flatMap((scope) => this.server.world.commands.get(scope) ?? []);
  }

  private maySee({ contexts, default_member_permissions: needed }: Command): boolean {
    if (!this.channel.guild) return contexts?.includes(Context.BotDM) ?? true;
    if (contexts?.includes(Context.Guild) === false || needed === '0') return false;
    return (BigInt(needed ?? 0) & ~ROLE_PERMISSIONS[this.profile.role]) === 0n;
  }

  private send(channel: Channel, act: Act): Interaction {
    return this.server.gateway.deliver(this.profile, channel, act);
  }
}
