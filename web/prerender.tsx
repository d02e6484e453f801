import { renderToString } from 'preact-render-to-string';
import { Menu } from './menu/menu.tsx';

/** Runs at build time: the menu of a first visit, as HTML. */
export const prerenderMenu = (): string => renderToString(<Menu />);
