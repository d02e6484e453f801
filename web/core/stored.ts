import { createStore, type Store } from './store.ts';

const FORMAT_VERSION = 1;

/**
 * A store kept in the browser as `{version, value}`, and read afresh each time since other tabs write too.
 * When storage is blocked or full, or holds a newer release's format, it lives in memory alone.
 */
export function stored<Value>(
  area: 'localStorage' | 'sessionStorage',
  name: string,
  initial: Value,
): Store<Value> {
  const key = `forca.${name}`;
  const memory = createStore(initial);
  let inMemory = false;

  function get(): Value {
    try {
      const saved = inMemory ? null : JSON.parse(window[area].getItem(key) ?? 'null');
      if (saved?.version === FORMAT_VERSION) return saved.value;
      inMemory ||= saved?.version > FORMAT_VERSION;
    } catch {}
    return memory.get();
  }

  function set(value: Value): void {
    get();
    try {
      if (!inMemory) window[area].setItem(key, JSON.stringify({ version: FORMAT_VERSION, value }));
    } catch {
      inMemory = true;
    }
    memory.set(value);
  }

  return { get, set, subscribe: memory.subscribe };
}
