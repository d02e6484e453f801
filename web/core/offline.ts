import { stored } from './stored.ts';

/** Whether this browser has words to practise with. The words are large, and are kept apart. */
export const offline = stored({ area: 'localStorage', name: 'offline', initial: { hasWords: false } });
