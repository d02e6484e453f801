import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Builder } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { expect, onTestFailed, onTestFinished } from 'vitest';

// As it comes, MiniBrowser's toolbar keeps the window some 450 pixels wide, more than a phone.
// This styles GTK's widgets, not the page.
const NARROW_TOOLBAR = '* { min-width: 0; margin: 0; padding: 0; border-width: 0; }';

/** A home of its own, so that neither the user's desktop settings nor an earlier run count. */
function scratchHome() {
  const home = mkdtempSync(join(tmpdir(), 'forca-webkit-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  mkdirSync(join(home, '.config/gtk-3.0'), { recursive: true });
  writeFileSync(join(home, '.config/gtk-3.0/gtk.css'), NARROW_TOOLBAR);
  return home;
}

/** Runs a program until the test ends. `ended` rejects, with its complaints, as soon as it stops. */
function start(command, args, env) {
  const child = spawn(command, args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  child.stdout.resume();
  child.stderr.on('data', (chunk) => {
    output += chunk;
  });
  const ended = once(child, 'exit').then(() => Promise.reject(new Error(`${command} stopped.\n${output}`)));
  // Its own children hold the same pipes, so these close only when the last of them has gone.
  const closed = new Promise((resolve) => child.on('close', resolve));
  onTestFailed(() => output && console.error(`${command}:\n${output}`));
  return { child, ended, closed };
}

const viewportOf = (browser) => browser.executeScript(() => ({ width: innerWidth, height: innerHeight }));

/** WebDriver sizes the window, toolbar included, and settles for less without a word. */
async function resize(browser, viewport) {
  const window = browser.manage().window();
  await expect
    .poll(async () => {
      const [outer, inner] = [await window.getRect(), await viewportOf(browser)];
      if (inner.width !== viewport.width || inner.height !== viewport.height)
        await window.setRect({
          width: viewport.width + outer.width - inner.width,
          height: viewport.height + outer.height - inner.height,
        });
      return inner;
    })
    .toEqual(viewport);
}

/** WebKitGTK's MiniBrowser at `url`, on a display of its own, until the test ends. */
export async function openWebKit(url, viewport) {
  const env = {
    PATH: process.env.PATH,
    HOME: scratchHome(),
    LANG: 'C.UTF-8',
    // GTK would otherwise start a session bus and an accessibility bus, which outlive it.
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    NO_AT_BRIDGE: '1',
  };
  const programs = [];
  // This ends the browser too, even a hung one that would not answer `quit`: it dies with its display.
  onTestFinished(async () => {
    for (const { child } of programs) child.kill();
    await Promise.all(programs.map(({ closed }) => closed));
  });

  const xvfb = start('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp'], env);
  programs.push(xvfb);
  const [display] = await Promise.race([once(xvfb.child.stdout, 'data'), xvfb.ended]);

  const port = await findFreePort('127.0.0.1');
  const server = `http://127.0.0.1:${port}`;
  const driver = start('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
    ...env,
    DISPLAY: `:${Number(display)}`,
  });
  programs.push(driver);
  await Promise.race([waitForServer(server, 30_000), driver.ended]);

  // Given a server, Selenium looks for no driver or browser, and so downloads none.
  const browser = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(server)
    .withCapabilities({ browserName: 'MiniBrowser' })
    .build();
  await resize(browser, viewport);
  await browser.get(url);
  return browser;
}
