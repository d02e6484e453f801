import { type Player, playerWithId } from './device.ts';
import type { Store } from './store.ts';
import { type StoredItem, stored } from './stored.ts';

/** An item that each player has a copy of, as `forca.NAME.ID`. For nobody, it is empty and keeps nothing. */
export function personal<Value>(item: StoredItem<Value>): (player: Player | undefined) => Store<Value> {
  const stores: Store<Value>[] = [];
  return (player) => {
    const id = player?.id ?? 0;
    stores[id] ??= stored({ ...item, name: `${item.name}.${id}` });
    const store = stores[id];
    // An answer may arrive after its player has left.
    return { ...store, set: (value) => playerWithId(id) && store.set(value) };
  };
}
