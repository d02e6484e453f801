import { useLayoutEffect } from 'preact/hooks';
import { to } from '../core/route.ts';

/** For a screen that a class can see. It puts the menu behind it, so that one Back never shows the words. */
export function useSafeBack(): void {
  useLayoutEffect(() => {
    if (history.state?.safeBack) return;
    const { hash } = location;
    history.replaceState(null, '', to());
    history.pushState({ safeBack: true }, '', hash);
  }, []);
}
