import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

export const chromiumPath =
  process.env.CHROMIUM ??
  process.env.PATH?.split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
    .find(existsSync);

const OFFLINE = ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];

/** A headless browser that can reach nothing but this machine. */
export const launchChromium = () => chromium.launch({ executablePath: chromiumPath, args: OFFLINE });
