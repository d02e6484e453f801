import { useRef } from 'preact/hooks';
import * as text from './messages.ts';
import { takenName } from './names.ts';

/** Throws once at a name that is already here: it is more often that player again than a namesake. */
export function useNamesakeWarning(): (name: string) => void {
  const warnedAbout = useRef('');
  return (name) => {
    const taken = takenName(name);
    if (!taken || warnedAbout.current === name) return;
    warnedAbout.current = name;
    throw new Error(text.alreadyHere(taken));
  };
}
