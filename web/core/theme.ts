export type Theme = 'system' | 'light' | 'dark';

/** `--paper` in base.css, for the browser's own bars. */
const PAPER = { light: '#fdfaf0', dark: '#1e342d' };

export function showTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  // The page has a colour for a light system, then one for a dark system.
  document.querySelectorAll<HTMLMetaElement>('[name=theme-color]').forEach((meta, index) => {
    meta.content = PAPER[theme === 'system' ? (index ? 'dark' : 'light') : theme];
  });
}
