import { Command } from 'commander';
import { languageFor } from './options.js';

export const doctorCommand = new Command('doctor')
  .description('check the settings, token, database and registration, and print the invite link')
  .action(async (_options, command: Command) => {
    const { loadSettings } = await import('./hosting/process.js');
    const settings = await loadSettings();
    const { examine } = await import('./hosting/examine.js');
    const language = languageFor(command);
    for await (const { isSound, finding } of examine(settings)) {
      console.log(`${isSound ? '✓' : '✗'} ${finding[language]}`);
      if (!isSound) process.exitCode = 1;
    }
  });
