import type { VNode } from 'preact';
import { Picture } from '../board/drawing/picture.tsx';
import { currentPlayer } from '../core/device.ts';
import { type Page, to } from '../core/route.ts';
import { Choice } from '../ui/choice.tsx';
import * as labels from '../ui/labels.ts';
import { lazyPart } from '../ui/lazy.tsx';
import { Lettering } from '../ui/lettering.tsx';
import { useArrival } from '../ui/screen.tsx';
import * as text from './messages.ts';

const MORE: readonly [Page, string][] = [
  ['ajuda', labels.help],
  ['estatisticas', labels.stats],
  ['ajustes', labels.settings],
  ['desafios', labels.myChallenges],
  ['professores', labels.forTeachers],
  ['sair', text.quit],
];

const Unfinished = lazyPart(() => import('../saves/unfinished.tsx'));

export function Menu(): VNode {
  const player = currentPlayer();
  return (
    <main class="menu" ref={useArrival(labels.game)}>
      <header>
        <h1 tabIndex={-1}>
          <Lettering text={labels.game} />
        </h1>
        <p>{text.tagline}</p>
        <Picture status="won" tries={5} triesLeft={5} />
      </header>
      {/* What loads later goes on top, where it squeezes the drawing before it moves any button. */}
      <nav class="stack" aria-label={labels.mainMenu}>
        {player && <Unfinished key={player.id} />}
        <Choice href={to('nova')} label={labels.startNew} main />
        <div class="pairs">
          <Choice href={to('dia')} label={labels.modes.daily} />
          <Choice href={to('ranking')} label={text.ranking} />
          <Choice href={to('desafiar')} label={labels.challengeFriend} />
          <Choice href={to('codigo')} label={labels.haveCode} />
        </div>
        <div class="more">
          {MORE.map(([page, label]) => (
            <a class="link" href={to(page)}>
              {label}
            </a>
          ))}
        </div>
      </nav>
    </main>
  );
}
