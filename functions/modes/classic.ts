import { Refusal } from '../core/refusal.ts';
import { pickAtRandom } from '../words/deck.ts';
import { oneWordMatch, type ServerMode } from './mode.ts';

export const classic: ServerMode<'classic'> = {
  open: ({ library }, { mode, theme }) => ({
    create() {
      const source = theme ? library().themes.get(theme) : library();
      if (!source) throw new Refusal('unknown-theme');
      return { state: oneWordMatch(mode, pickAtRandom(source.words)) };
    },
  }),

  nextWord: null,
};
