import type { VNode } from 'preact';
import type { Me } from '../../shared/api/client.ts';
import { Picture } from '../board/drawing/picture.tsx';
import { hasCode, loadMe } from '../core/api.ts';
import { type Page, to } from '../core/route.ts';
import { useLoad } from '../core/use-load.ts';
import { Choice } from '../ui/choice.tsx';
import * as labels from '../ui/labels.ts';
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

function Unfinished({ savedMatches: [latest, ...others], unnamedRecords: [record] }: Me): VNode {
  return (
    <>
      {record && (
        <a class="note" href={to('partida', record.id)}>
          {text.unnamedRecord(record.score)}
        </a>
      )}
      {latest && (
        <Choice
          href={to('partida', latest.id)}
          label={text.resume}
          hint={`${labels.phase(latest.round.number)} · ${labels.points(latest.score)}`}
          main
        />
      )}
      {others.length > 0 && (
        <a class="link" href={to('salvas')}>
          {text.otherSaves(others.length)}
        </a>
      )}
    </>
  );
}

export function Menu(): VNode {
  const { value: me, error } = useLoad(loadMe);
  return (
    <main class="menu" ref={useArrival(labels.game)}>
      <header>
        <h1 tabIndex={-1}>
          <Lettering text={labels.game} />
        </h1>
        <p>{text.tagline}</p>
        <Picture status="won" tries={5} triesLeft={5} />
      </header>
      {/* What loads later goes on top, where it squeezes the drawing and moves no button. */}
      <nav class="stack" aria-label={labels.mainMenu}>
        {error && (
          <p class="note" role="status">
            {hasCode(error, 'unreachable') ? text.menuOffline : error.message}
          </p>
        )}
        {me && <Unfinished {...me} />}
        <Choice href={to('nova')} label={labels.startNew} main={!me?.savedMatches.length} />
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
