import type { ComponentType, VNode } from 'preact';
import { device, mustAskWho } from './core/device.ts';
import { type FirstPage, type Page, type PageProps, route } from './core/route.ts';
import { useStore } from './core/store.ts';
import { MatchScreen, PlayScreen, StartScreen } from './match/match-screen.tsx';
import { Menu } from './menu/menu.tsx';
import { Difficulty, NewMatch } from './menu/new-match.tsx';
import { lazyScreen } from './ui/lazy.tsx';

// Only the way to a first guess is in the first load.
const SCREENS: Record<FirstPage, ComponentType<PageProps>> = {
  '': Menu,
  jogar: PlayScreen,
  nova: NewMatch,
  dificuldade: Difficulty,
  iniciar: StartScreen,
  dia: () => <StartScreen params={['daily']} />,
  partida: MatchScreen,
};

const OtherScreen = lazyScreen(() => import('./other-screens.tsx'));

/** These show and change nothing of a player's, or do their own asking. */
const FOR_ANYONE: readonly string[] = [
  'admin',
  'ajuda',
  'ajustes',
  'amigos',
  'chave',
  'codigo',
  'convite',
  'd',
  'jogadores',
  'mais',
  'privacidade',
  'professores',
  'ranking',
  'resultados',
  'sair',
] satisfies Page[];

export function App(): VNode {
  useStore(device);
  const { path, visit } = useStore(route);
  const [page = '', ...params] = path;
  if (mustAskWho() && !FOR_ANYONE.includes(page))
    return <OtherScreen key={`who${visit}`} params={['jogadores', ...path]} />;
  if (!Object.hasOwn(SCREENS, page)) return <OtherScreen key={visit} params={path} />;
  const Shown = SCREENS[page as FirstPage];
  return <Shown key={visit} params={params} />;
}
