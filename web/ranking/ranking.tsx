import './ranking.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BOARDS, type BoardName } from '../../shared/api/routes.ts';
import { api } from '../core/api.ts';
import { currentPlayer } from '../core/device.ts';
import { number } from '../core/format.ts';
import { type PageProps, to } from '../core/route.ts';
import { useLoad } from '../core/use-load.ts';
import { Choice } from '../ui/choice.tsx';
import * as labels from '../ui/labels.ts';
import { Screen } from '../ui/screen.tsx';
import { Waiting } from '../ui/waiting.tsx';
import { freshBoards, lastNamed } from './fresh-boards.ts';
import * as text from './messages.ts';

function TopTen({ board }: { readonly board: BoardName }): VNode {
  const { value: ranking, ...load } = useLoad(async () => freshBoards()?.[board] ?? api.getRanking(board));
  if (!ranking) return <Waiting {...load} />;
  if (ranking.entries.length === 0) {
    return (
      <>
        <p class="empty">{text.noEntries}</p>
        <Choice href={to('dificuldade')} label={labels.startNew} main />
      </>
    );
  }
  const mine = lastNamed(currentPlayer()).get()?.entryId;
  return (
    <ol class="ranking">
      {ranking.entries.map(({ id, position, name, score, difficulty, wordsWon }) => (
        <li class={id === mine ? 'mine' : undefined}>
          <span class="place">#{String(position).padStart(2, '0')} </span>
          <span class="who">
            <bdi>{name}</bdi> {id === mine && <em>({text.you})</em>}
            <small>
              {labels.levels[difficulty]} · {text.words(wordsWon)}
            </small>
          </span>{' '}
          <strong>{number(score)}</strong>
        </li>
      ))}
    </ol>
  );
}

export function Ranking({ params: [asked] }: PageProps): VNode {
  const [board, setBoard] = useState(BOARDS.find((name) => name === asked) ?? 'all');
  const levels = useLoad(api.getCatalog).value?.difficulties;
  const offered = BOARDS.filter(
    (name) => name === 'all' || (levels?.some((level) => name.endsWith(level)) ?? true),
  );

  function show(name: BoardName): void {
    history.replaceState(null, '', to('ranking', name));
    setBoard(name);
  }

  return (
    <Screen title={text.ranking}>
      <div class="tabs">
        {offered.map((name) => (
          <button type="button" key={name} aria-pressed={name === board} onClick={() => show(name)}>
            {text.boards[name]}
          </button>
        ))}
      </div>
      <TopTen key={board} board={board} />
      {board !== 'all' && <small>{text.weekNote}</small>}
    </Screen>
  );
}
