import { createStore, type Store } from './store.ts';

export interface StoredItem<Value> {
  readonly area: 'localStorage' | 'sessionStorage';
  readonly name: string;
  /** Also the defaults: a field that is added here needs no migration. */
  readonly initial: Value;
  /** The first takes a value of version 1 to version 2, and so on. Add to the end, and change none. */
  readonly migrations?: readonly ((older: never) => unknown)[];
}

/**
 * A store kept in the browser as `{version, value}`, and read afresh each time since other tabs write too.
 * It lives in memory alone when storage is blocked or full, or holds what this release must not overwrite.
 */
export function stored<Value>({ area, name, initial, migrations = [] }: StoredItem<Value>): Store<Value> {
  const key = `forca.${name}`;
  const version = migrations.length + 1;
  const memory = createStore(initial);
  let inMemory = false;

  function read(): Value {
    const saved = JSON.parse(window[area].getItem(key) ?? 'null');
    if (!saved?.version) return initial;
    // Until it has been understood, it may be a newer release's or fail to migrate.
    inMemory = true;
    if (saved.version > version) return initial;
    const value = migrations
      .slice(saved.version - 1)
      .reduce<Value>((older, migrate) => migrate(older as never) as Value, saved.value);
    inMemory = false;
    return initial ? { ...initial, ...value } : value;
  }

  function get(): Value {
    try {
      if (!inMemory) return read();
    } catch {}
    return memory.get();
  }

  function set(value: Value): void {
    get();
    try {
      if (!inMemory) window[area].setItem(key, JSON.stringify({ version, value }));
    } catch {
      inMemory = true;
    }
    memory.set(value);
  }

  return { get, set, subscribe: memory.subscribe };
}
