import { useState } from 'preact/hooks';
import { redirect, route } from './route.ts';

/**
 * Goes on after an answer, unless it was so slow that the person has gone elsewhere, and says whether it did.
 * With `keep`, Back returns to this screen.
 */
export function useNavigate(): (hash: string, history?: 'keep') => boolean {
  const [visit] = useState(route.get().visit);
  return (hash, history) => {
    if (route.get().visit !== visit) return false;
    if (history) location.hash = hash;
    else redirect(hash);
    return true;
  };
}
