import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** The browser must not call home while it is being tested. */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

function onPath(name) {
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
}

function find() {
  const places = [
    process.env.CHROME_PATH,
    ...NAMES.flatMap(onPath),
    ...USUAL_PLACES,
    chromium.executablePath(),
  ];
  return places.find((path) => path && existsSync(path));
}

function install() {
  const run = (command, ...args) =>
    execFileSync(command, args, {
      stdio: 'inherit',
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  console.log('No Chrome or Chromium was found. Installing one for the browser tests.');
  if (process.getuid?.() === 0 && onPath('apt-get').some(existsSync)) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', 'chromium');
  } else run(process.execPath, 'node_modules/playwright-core/cli.js', 'install', 'chromium');
}

/** Finds a browser or installs one. Without one it throws: browser tests are never skipped. */
export function chromiumPath() {
  if (!find()) install();
  const path = find();
  if (!path) throw new Error('No Chrome or Chromium could be found or installed. Set CHROME_PATH to one.');
  return path;
}

// Chromium obeys only the last such list, so this one repeats those of Playwright's that matter here.
const UNUSED_FEATURES = [
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  // Each new window would start processes for these, a third of a short test's work.
  'SpareRendererForSitePerProcess',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxPopup',
];

export const launchChromium = (...flags) =>
  chromium.launch({
    executablePath: chromiumPath(),
    args: [...QUIET_FLAGS, `--disable-features=${UNUSED_FEATURES}`, ...flags],
  });

/** As a global setup, so that test files running side by side do not each install it. */
export default function setup() {
  chromiumPath();
}
