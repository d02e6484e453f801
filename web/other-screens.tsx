import type { ComponentType, VNode } from 'preact';
import { Album } from './album/album.tsx';
import { Authored } from './challenges/authored.tsx';
import { Code } from './challenges/code.tsx';
import { Friend } from './challenges/friend.tsx';
import { Join } from './challenges/join.tsx';
import { Teachers } from './challenges/teachers.tsx';
import { WaysIn } from './challenges/ways-in.tsx';
import type { OtherPage, PageProps } from './core/route.ts';
import { Help } from './help/help.tsx';
import { Projector } from './lessons/projector/screen.tsx';
import { Review } from './lessons/review.tsx';
import { Worksheet } from './lessons/worksheet.tsx';
import { More } from './menu/more.tsx';
import { Themes } from './modes/classic/themes.tsx';
import { DuelScreen } from './modes/duel/screen.tsx';
import { PracticeScreen } from './modes/practice/screen.tsx';
import { Adopt } from './players/adopt.tsx';
import { Goodbye } from './players/goodbye.tsx';
import { WhoIsPlaying } from './players/who-is-playing.tsx';
import { Ranking } from './ranking/ranking.tsx';
import { Saves } from './saves/saves.tsx';
import { SettingsScreen } from './settings/settings.tsx';
import { Stats } from './stats/stats.tsx';
import * as labels from './ui/labels.ts';
import { lazyScreen } from './ui/lazy.tsx';
import { Screen } from './ui/screen.tsx';

const SCREENS: Record<OtherPage, ComponentType<PageProps>> = {
  temas: Themes,
  dois: DuelScreen,
  treino: PracticeScreen,
  album: Album,
  amigos: WaysIn,
  mais: More,
  salvas: Saves,
  ranking: Ranking,
  estatisticas: Stats,
  ajuda: Help,
  ajustes: SettingsScreen,
  jogadores: WhoIsPlaying,
  chave: Adopt,
  sair: Goodbye,
  desafiar: Friend,
  codigo: Code,
  d: Join,
  desafios: Authored,
  professores: Teachers,
  telao: Projector,
  folha: Worksheet,
  revisao: Review,
  // Few people open these.
  privacidade: lazyScreen(() => import('./privacy/privacy.tsx')),
  admin: lazyScreen(() => import('./owner/owner.tsx')),
  // These bring a library with them.
  aparelho: lazyScreen(() => import('./players/transfer.tsx')),
  turma: lazyScreen(() => import('./challenges/classroom.tsx')),
  corrigir: lazyScreen(() => import('./challenges/correction.tsx')),
  convite: lazyScreen(() => import('./challenges/invite.tsx')),
  resultados: lazyScreen(() => import('./challenges/results/screen.tsx')),
};

/** Every screen beyond the first load, in one download. `params` is the whole path. */
export default function OtherScreen({ params: [page = '', ...params] }: PageProps): VNode {
  if (!Object.hasOwn(SCREENS, page)) return <Screen title={labels.pageNotFound} />;
  const Shown = SCREENS[page as OtherPage];
  return <Shown params={params} />;
}
