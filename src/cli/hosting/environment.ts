import { parse } from 'dotenv';
import { existsSync } from 'node:fs';
import { parseSettings, type Settings } from '../../settings.js';
import { decodeText } from '../../text/decode.js';
import { readUserFile } from '../files.js';

/** The environment, filled in from `.env` in the current folder, which PowerShell saves as UTF-16. */
export async function loadSettings(): Promise<Settings> {
  const fromFile = existsSync('.env') ? parse(decodeText(await readUserFile('.env'))) : {};
  const settings = parseSettings({ ...fromFile, ...process.env });
  // discord.js would read this by itself, and fail on an empty value.
  delete process.env.SHARD_COUNT;
  return settings;
}
