import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Match } from '../../shared/api/client.ts';
import { isSave } from '../../shared/engine/saves.ts';
import { Board } from '../board/board.tsx';
import { createSession } from '../board/session.ts';
import { api, hasCode } from '../core/api.ts';
import { keyFor, seatAt } from '../core/players.ts';
import { redirect, to } from '../core/route.ts';
import { useStore } from '../core/store.ts';
import { SITE_MODES } from '../modes/index.ts';
import * as labels from '../ui/labels.ts';
import { lazy } from '../ui/lazy.tsx';
import * as text from './messages.ts';
import { delay, sendMove } from './server-referee.ts';

const SaveDialog = lazy(() => import('../saves/save-dialog.tsx'));

/** The board of a match that the server referees. */
export function ServerBoard({ first }: { readonly first: Match }): VNode {
  const { id } = first;
  const key = useMemo(() => keyFor(id), [id]);
  const session = useMemo(() => createSession(first, (move) => sendMove(first, key, move)), [id]);
  const { match, error } = useStore(session);
  const cause = useStore(delay);
  const [leaving, setLeaving] = useState(false);

  // Other tabs tell this one of their moves; another device's are fetched on coming back to the page.
  useEffect(() => {
    const tabs = new BroadcastChannel(id);
    tabs.onmessage = ({ data }) => session.accept(data);
    const unsubscribe = session.subscribe(() => tabs.postMessage(session.get().match));
    const refresh = (): unknown =>
      document.hidden || api.getMatch(id, { key }).then(session.accept, () => {});
    document.addEventListener('visibilitychange', refresh);
    return () => {
      unsubscribe();
      tabs.close();
      document.removeEventListener('visibilitychange', refresh);
    };
  }, [session]);

  // A challenge's own page is the way back into it, and says so if it has been deleted.
  const exit = (): void =>
    redirect(match.challengeId && !match.endReason ? to('d', match.challengeId) : to());
  useEffect(() => {
    if (match.challengeId && hasCode(error, 'challenge-not-found', 'match-not-found')) exit();
  }, [error]);

  const { Ending } = SITE_MODES[match.mode];
  return (
    <Board
      session={session}
      gentle={seatAt(id)?.drawing === 'balloons'}
      notice={cause && text.reconnecting(cause.status >= 429)}
      onLeave={isSave(match) ? () => setLeaving(true) : exit}
      ending={
        <>
          {Ending && <Ending match={match} />}
          <a class="link" href={to()}>
            {labels.mainMenu}
          </a>
        </>
      }
    >
      {leaving && <SaveDialog id={id} onClose={() => setLeaving(false)} />}
    </Board>
  );
}
