import { useRef } from 'preact/hooks';
import * as text from './messages.ts';
import { takenName } from './names.ts';

/** Sooner than this, a second Enter is part of the first. */
const READING_MS = 500;

/**
 * Throws at a name that is already here, since it is more often that player again than a namesake.
 * Sent once more with the button called `submit`, the name passes.
 */
export function useNamesakeWarning(submit: string): (name: string) => void {
  const warning = useRef({ name: '', at: 0 });
  return (name) => {
    const taken = takenName(name);
    if (!taken) return;
    if (warning.current.name !== name) warning.current = { name, at: performance.now() };
    if (performance.now() - warning.current.at < READING_MS) throw new Error(text.alreadyHere(taken, submit));
  };
}
