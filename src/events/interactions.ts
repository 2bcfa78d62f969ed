import { type Client, DiscordAPIError, Events, HTTPError, RESTJSONErrorCodes } from 'discord.js';
import { randomBytes } from 'node:crypto';
import type { Context } from '../commands/command.js';
import { faultMessage, refusalMessage } from '../discord/failure.js';
import type { Message } from '../discord/message.js';
import { type Interaction, reply } from '../discord/send.js';
import type { Logger } from '../log.js';
import { languageOf } from '../text/language.js';
import { Refusal } from '../text/refusal.js';
import { commandNameOf, route } from './route.js';

interface Outcome {
  outcome: 'answered' | 'refused' | 'discord' | 'bug';
  reference?: string;
  err?: unknown;
}

const LEVELS = { answered: 'info', refused: 'info', discord: 'warn', bug: 'error' } as const;

const restarting = {
  en: 'I am restarting. Please try again in a moment.',
  ko: '봇을 다시 시작하는 중입니다. 잠시 후 다시 시도해 주세요.',
};

/** Answers every interaction. `drain` turns new ones away and waits for those under way. */
export function serveInteractions(
  client: Client,
  context: Context,
  log: Logger,
): { drain(): Promise<void> } {
  const underWay = new Set<Promise<void>>();
  let isDraining = false;

  async function serve(interaction: Interaction): Promise<void> {
    const started = performance.now();
    const outcome = await withinBoundary(interaction, () => {
      if (isDraining) throw new Refusal(restarting);
      return route(interaction, context);
    });
    const record = {
      command: commandNameOf(interaction),
      via: interaction.isButton() ? 'button' : interaction.isModalSubmit() ? 'form' : 'slash',
      durationMs: Math.round(performance.now() - started),
      ...outcome,
    };
    log[LEVELS[outcome.outcome]](record, 'interaction');
  }

  client.on(Events.InteractionCreate, (interaction) => {
    if (
      !interaction.isChatInputCommand() &&
      !interaction.isButton() &&
      !interaction.isModalSubmit()
    )
      return;
    const serving = serve(interaction).finally(() => underWay.delete(serving));
    underWay.add(serving);
  });

  return {
    async drain() {
      isDraining = true;
      await Promise.all(underWay);
    },
  };
}

/** The one error boundary: it tells a user's mistake from Discord's refusal and from a bug. */
async function withinBoundary(
  interaction: Interaction,
  handle: () => Promise<void>,
): Promise<Outcome> {
  const language = languageOf(interaction.locale);
  try {
    try {
      await handle();
      return { outcome: 'answered' };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await reply(interaction, refusalMessage(error.grounds, language));
      return { outcome: 'refused' };
    }
  } catch (err) {
    const outcome = err instanceof DiscordAPIError || err instanceof HTTPError ? 'discord' : 'bug';
    const reference = randomBytes(4).toString('hex');
    if (!isExpired(err))
      await replyIfPossible(interaction, faultMessage(outcome, reference, language));
    return { outcome, reference, err };
  }
}

function isExpired(error: unknown): boolean {
  const codes: unknown[] = [
    RESTJSONErrorCodes.UnknownInteraction,
    RESTJSONErrorCodes.InvalidWebhookToken,
  ];
  return error instanceof DiscordAPIError && codes.includes(error.code);
}

async function replyIfPossible(interaction: Interaction, message: Message): Promise<void> {
  // The first failure is the one worth logging, and there is no other way to reach the user.
  await reply(interaction, message).catch(() => undefined);
}
