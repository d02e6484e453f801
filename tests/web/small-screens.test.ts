import { expect, test } from 'vitest';
import { PHONE } from './actions.ts';
import { openSite } from './site.ts';
import { TOUR_LIST, tour } from './tour.ts';

/** Runs in the page: the words that are cut across two lines. */
function brokenWords() {
  const broken = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.parentElement.closest('.unseen, textarea')) continue;
    for (const { 0: word, index } of node.data.matchAll(/\p{L}{2,}/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
    }
  }
  return broken;
}

/** Runs in the page: those of the word's letters and the keys that are off the screen, or under something. */
function hiddenParts() {
  if (!document.querySelector('.keyboard') || document.querySelector('dialog')) return [];
  return [...document.querySelectorAll('.slot, .key')]
    .filter((part) => {
      const { top, bottom, left, width } = part.getBoundingClientRect();
      const isAt = (y) => part.parentElement.contains(document.elementFromPoint(left + width / 2, y));
      return !isAt(top + 2) || !isAt(bottom - 2);
    })
    .map((part) => part.ariaLabel ?? 'a letter of the word');
}

test.each([
  ['568 × 260', { width: 568, height: 260 }, 16],
  ['375 × 553', { width: 375, height: 553 }, 16],
  ['360 × 640 with text twice as large', PHONE, 32],
])(
  'at %s the word and the keys show together, and no screen breaks a word',
  async (_, viewport, standard) => {
    async function before(page) {
      await page.addInitScript(() => Object.assign(navigator, { share: async () => {} }));
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Page.setFontSizes', { fontSizes: { standard } });
    }
    const { page, server } = await openSite(TOUR_LIST, { viewport, before });
    expect(await page.evaluate(() => getComputedStyle(document.documentElement).fontSize)).toBe(
      `${standard}px`,
    );
    const faults = [];
    await tour(page, server, async (screen) => {
      const sideways = await page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
      const found = [
        ...(await page.evaluate(brokenWords)),
        ...(await page.evaluate(hiddenParts)),
        ...(sideways ? ['scrolls sideways'] : []),
      ];
      faults.push(...found.map((fault) => `${screen}: ${fault}`));
    });
    expect(faults).toEqual([]);
  },
);
