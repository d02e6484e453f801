import type { LocalMatch } from '../../board/local-session.ts';
import type { Player } from '../../core/device.ts';
import { personal } from '../../core/personal.ts';

export interface Practice extends LocalMatch {
  /** Empty for any theme. */
  readonly theme: string;
}

export const practices = personal<Practice | null>({ area: 'localStorage', name: 'practice', initial: null });

/** The letters of the player's latest practice words, oldest first. */
export const practised = personal<{ readonly words: readonly string[] }>({
  area: 'localStorage',
  name: 'practised',
  initial: { words: [] },
});

/** One with no move in it is not worth coming back to. */
export function hasOpenPractice(player: Player | undefined): boolean {
  const practice = practices(player).get();
  return practice?.state.endReason === null && practice.version > 1;
}
