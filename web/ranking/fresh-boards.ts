import { edgeMayLack } from '../../shared/api/caching.ts';
import type { Boards } from '../../shared/api/client.ts';
import { currentPlayer } from '../core/device.ts';
import { personal } from '../core/personal.ts';

interface Named {
  readonly boards: Boards;
  readonly entryId: string;
  readonly at: number;
}

export const lastNamed = personal<Named | null>({ area: 'sessionStorage', name: 'named', initial: null });

/** So that whoever has just named a record always sees it. */
export function freshBoards(): Boards | null {
  const named = lastNamed(currentPlayer()).get();
  return named && edgeMayLack(named.at, Date.now()) ? named.boards : null;
}
