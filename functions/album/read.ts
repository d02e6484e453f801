import type { Album, AlbumPage, AlbumTheme } from '../../shared/api/answers.ts';
import { lettersOf } from '../../shared/engine/letters.ts';
import type { Puzzle } from '../../shared/engine/round.ts';
import type { Theme } from '../../shared/words/themes.ts';
import type { Context } from '../core/context.ts';
import { requireProfile } from '../core/profile.ts';
import { Refusal } from '../core/refusal.ts';
import { type AlbumItem, PREFIX } from '../store/items.ts';

// The album is shown through the list in play. A word that has left the list is kept, and returns with it.

export type IsCollected = (puzzle: Puzzle) => boolean;

/** One item for each letter of the alphabet, at most. */
export const loadAlbum = ({ table }: Context, pk: string): Promise<AlbumItem[]> =>
  table.query<AlbumItem>({ pk, prefix: PREFIX.album });

export function collectedIn(album: readonly AlbumItem[]): IsCollected {
  const collected = new Set(album.flatMap(({ words }) => words));
  return ({ word }) => collected.has(lettersOf(word));
}

export const viewTheme = ({ id, name, words }: Theme, isCollected: IsCollected): AlbumTheme => ({
  id,
  name,
  words: words.length,
  collected: words.filter(isCollected).length,
});

async function requireAlbum(context: Context, pk: string): Promise<IsCollected> {
  const [, album] = await Promise.all([requireProfile(context, pk), loadAlbum(context, pk)]);
  return collectedIn(album);
}

export async function readAlbum(context: Context, pk: string): Promise<Album> {
  const isCollected = await requireAlbum(context, pk);
  return { themes: context.library().pages.map((page) => viewTheme(page, isCollected)) };
}

export async function readAlbumPage(context: Context, pk: string, themeId: string): Promise<AlbumPage> {
  const isCollected = await requireAlbum(context, pk);
  const page = context.library().pages.find(({ id }) => id === themeId);
  if (!page) throw new Refusal('theme-not-found');
  const words = page.words.filter(isCollected).map(({ word, clue }) => ({ word, clue }));
  return { words: words.sort((a, b) => (lettersOf(a.word) < lettersOf(b.word) ? -1 : 1)) };
}
