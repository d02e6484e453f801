import type { Catalog } from '../../shared/api/answers.ts';
import { fold } from '../../shared/engine/letters.ts';
import { DIFFICULTIES, type Difficulty } from '../../shared/engine/modes.ts';
import type { ListedWord, WordList } from '../../shared/words/word-list.ts';
import { Deck } from './deck.ts';

type Themes = ReadonlyMap<string, { readonly name: string; readonly words: WordList }>;

/** A deployment's word list, arranged for drawing. */
export interface Library {
  readonly words: WordList;
  readonly levels: Record<Difficulty, Deck>;
  /** Grouped on first use: only the catalog and a classic match need them. */
  readonly themes: Themes;
}

/** From the name, so that an id outlives a change of list. */
const themeId = (name: string): string =>
  fold(name)
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-') ?? name;

function byTheme(words: WordList): Themes {
  const themes = new Map<string, { name: string; words: ListedWord[] }>();
  for (const word of words) {
    if (word.theme === null) continue;
    const id = themeId(word.theme);
    const theme = themes.get(id) ?? { name: word.theme, words: [] };
    theme.words.push(word);
    themes.set(id, theme);
  }
  return themes;
}

export function createLibrary(words: WordList): Library {
  let themes: Themes | undefined;
  const deck = (level: Difficulty): Deck =>
    new Deck(words.filter((word) => (word.difficulty ?? level) === level));
  return {
    words,
    levels: { easy: deck('easy'), hard: deck('hard') },
    get themes() {
      themes ??= byTheme(words);
      return themes;
    },
  };
}

export function catalogOf({ levels, themes }: Library): Catalog {
  return {
    difficulties: DIFFICULTIES.filter((level) => levels[level].words.length > 0),
    themes: [...themes]
      .map(([id, { name, words }]) => ({ id, name, words: words.length }))
      .sort((a, b) => (a.id < b.id ? -1 : 1)),
  };
}
