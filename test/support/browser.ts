import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome'];

const onPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => NAMES.map((name) => join(folder, name)));
const executablePath = process.env.CHROMIUM_PATH || onPath.find((path) => existsSync(path));

/** An emulated GPU and the address bar's hidden pages would cost more CPU than the page does. */
const THRIFTY = [
  '--disable-gpu',
  '--disable-software-rasterizer',
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup',
];

export const NO_BROWSER = 'No Chromium was found on PATH, and CHROMIUM_PATH is not set';

/** CI never skips: there, a missing browser fails the launch. */
export const skipsBrowser = !executablePath && !process.env.CI;

export async function launchBrowser() {
  if (!executablePath) throw new Error(NO_BROWSER);
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath, args: THRIFTY });
}
