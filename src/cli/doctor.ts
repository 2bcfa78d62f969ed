import { Command } from 'commander';
import { languageFor } from './options.js';

export const doctorCommand = new Command('doctor')
  .description(
    'check the settings, token, database, registration, sandbox and compilers, and print the invite link',
  )
  .action(async (_options, command: Command) => {
    const { loadSettings } = await import('./hosting/process.js');
    const settings = await loadSettings();
    const { examine } = await import('./hosting/examine.js');
    const { examineChecks } = await import('./hosting/examine-checks.js');
    const language = languageFor(command);
    for (const findings of [examine(settings), examineChecks(settings)]) {
      for await (const { isSound, finding } of findings) {
        const mark = isSound === undefined ? '–' : isSound ? '✓' : '✗';
        console.log(`${mark} ${finding[language]}`);
        if (isSound === false) process.exitCode = 1;
      }
    }
  });
