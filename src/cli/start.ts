import { Command } from 'commander';
import { languageFor } from './options.js';
import { runPlayground } from './playground.js';

export const startCommand = new Command('start')
  .description('connect to Discord, and register the commands if they changed')
  .action(async () => {
    const { hostBot, loadSettings } = await import('./hosting/process.js');
    await hostBot(await loadSettings());
  });

/** What `npm start` runs. In production a missing token is a fault, not a wish for the playground. */
export const autoCommand = new Command('auto').action(async (_options, command: Command) => {
  const { hostBot, loadSettings } = await import('./hosting/process.js');
  const settings = await loadSettings();
  if (settings.DISCORD_TOKEN || settings.NODE_ENV === 'production') await hostBot(settings);
  else await runPlayground(languageFor(command));
});
