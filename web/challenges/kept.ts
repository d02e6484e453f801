import { MODE_RULES, type Tries } from '../../shared/engine/modes.ts';
import { personal } from '../core/personal.ts';

export interface Draft {
  readonly list: string;
  readonly title: string;
  readonly tries: Tries;
  readonly gentle: boolean;
  readonly shuffle: boolean;
}

export const BLANK_DRAFT: Draft = {
  list: '',
  title: '',
  tries: MODE_RULES.challenge.tries,
  gentle: false,
  shuffle: false,
};

// Both give away a challenge's words, so they last only as long as the tab.

/** A form half filled survives a reload or a stray Back. */
export const drafts = personal({ area: 'sessionStorage', name: 'draft', initial: BLANK_DRAFT });

/** The keys of private results links, by challenge, so that no address needs to hold one. */
export const resultsKeys = personal<Record<string, string>>({
  area: 'sessionStorage',
  name: 'results',
  initial: {},
});
