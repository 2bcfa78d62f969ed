import { Command, Option } from 'commander';
import { transcriptOf, type View, VIEWS } from '../replay/notices.js';
import { printable } from '../text/escape.js';
import { readUserFile } from './files.js';
import { languageFor } from './options.js';

interface Options {
  names?: View;
  json?: true;
}

export const replayCommand = new Command('replay')
  .description('print the notices that a chat log comes to')
  .argument('<file>', "a KakaoTalk export, a zip of its parts or the puzzle's records; - for stdin")
  .addOption(
    new Option('--names <view>', 'default: history for an export, else final').choices(VIEWS),
  )
  .option('--json', 'print the format, the events, the count of chat messages and the lines')
  .action(replay);

async function replay(file: string, options: Options, command: Command): Promise<void> {
  // Loaded here, so that the other commands start without the readers.
  const { readLog } = await import('../chatlog/index.js');
  const language = languageFor(command);
  const log = await readLog(await readUserFile(file), file);
  const { format, events, messages } = log;
  const view = options.names ?? (format === 'puzzle' ? 'final' : 'history');
  const lines = transcriptOf(log, view, language);
  for (const warning of log.warnings) console.error(printable(warning[language]));
  if (options.json) console.log(JSON.stringify({ format, events, messages, lines }));
  else if (lines.length > 0) console.log(lines.join('\n'));
}
