import AxeBuilder from '@axe-core/playwright';
import { expect, test } from 'vitest';
import { DESKTOP } from './actions.ts';
import { openSite } from './site.ts';
import { TOUR_LIST, tour } from './tour.ts';

const RULES = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** axe gives up on contrast over a gradient, so it is shown the plain paper under the faint ruled lines. */
async function faultsOn(page) {
  await page.evaluate(() => document.body.style.setProperty('background', 'none'));
  // Left alone, the builder sends the whole of axe to the page twice at every stop.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? 'null' : undefined;
  const { violations } = await new AxeBuilder({ page, axeSource })
    .options({ resultTypes: ['violations'] })
    .withTags(RULES)
    .setLegacyMode()
    .analyze();
  const sideways = await page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
  return [
    ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} at ${html}`)),
    ...(sideways ? ['scrolls sideways'] : []),
  ];
}

test.each([
  ['the notebook on a narrow phone', { colorScheme: 'light', viewport: { width: 320, height: 568 } }],
  ['the chalkboard on a desktop', { colorScheme: 'dark', viewport: DESKTOP }],
])(
  'every screen of %s passes axe and asks nothing of another host',
  { timeout: 400_000 },
  async (_, options) => {
    const origins = new Set();
    const before = (page) => page.on('request', (request) => origins.add(new URL(request.url()).origin));
    const { page, server } = await openSite(TOUR_LIST, { ...options, before });
    const faults = [];
    await tour(page, server, async (screen) => {
      faults.push(...(await faultsOn(page)).map((fault) => `${screen}: ${fault}`));
    });
    expect(faults).toEqual([]);
    expect([...origins]).toEqual([server.url]);
  },
);
