import { type Page, to } from '../core/route.ts';

/** A page's whole address, to be opened somewhere else. */
export const linkTo = (page: Page, ...params: string[]): string =>
  `${location.origin}/${to(page, ...params)}`;
