import './ui/base.css';
import './menu/menu.css';
import './board/drawing/drawing.css';
import './board/word.css';
import './board/keyboard.css';
import './board/board.css';
import './ui/motion.css';
import { hydrate, render } from 'preact';
import { App } from './app.tsx';
import { followRoute, isAtMenu } from './core/route.ts';
import { followTheme, settings } from './core/settings.ts';

followTheme();
followRoute();

// The page arrives with the menu of a first visit drawn in it.
const root = document.getElementById('app') as HTMLElement;
if (isAtMenu() && settings.get().drawing === 'gallows') hydrate(<App />, root);
else {
  root.replaceChildren();
  render(<App />, root);
}

// Offline play and updates are extras, which must not compete with the first screen for the network.
addEventListener('load', () => {
  import('./updates.ts').then(({ keepUpToDate }) => keepUpToDate()).catch(() => {});
});
