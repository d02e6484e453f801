import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Match, newIdempotencyKey } from '../../shared/api/client.ts';
import { MODE_RULES, MODES } from '../../shared/engine/modes.ts';
import { api, asPlayer, hasCode } from '../core/api.ts';
import { keyFor, type Seat, seatAt } from '../core/players.ts';
import { type PageProps, redirect, to } from '../core/route.ts';
import { useLoad } from '../core/use-load.ts';
import { SITE_MODES } from '../modes/index.ts';
import * as labels from '../ui/labels.ts';
import { Screen } from '../ui/screen.tsx';
import { Waiting } from '../ui/waiting.tsx';
import { ServerBoard } from './server-board.tsx';

interface MatchLoaderProps {
  readonly title: string;
  readonly open: () => Promise<Match>;
  /** Gives the screen the match's own address, so that a reload comes back to it. */
  readonly pin?: boolean;
  /** For a pupil's match, which goes when its challenge does: the challenge's page then says why. */
  readonly seat?: Seat | undefined;
}

function MatchLoader({ title, open, pin, seat }: MatchLoaderProps): VNode {
  const { value: match, ...load } = useLoad(open);
  useLayoutEffect(() => {
    if (match && pin) history.replaceState(null, '', to('partida', match.id));
    if (seat && hasCode(load.error, 'match-not-found')) redirect(to('d', seat.challengeId));
  }, [match, load.error]);
  if (match) return <ServerBoard first={match} />;
  return (
    <Screen title={title}>
      <Waiting {...load} />
    </Screen>
  );
}

export function MatchScreen({ params: [id = ''] }: PageProps): VNode {
  return (
    <MatchLoader title={labels.game} open={() => api.getMatch(id, { key: keyFor(id) })} seat={seatAt(id)} />
  );
}

/** `iniciar/MODE/CHOICE`. A level in place of the mode, as in `iniciar/easy`, means solo. */
export function StartScreen({ params: [first, second] }: PageProps): VNode {
  const [idempotencyKey] = useState(newIdempotencyKey);
  const mode = MODES.find((name) => name === first);
  const request = SITE_MODES[mode ?? 'solo'].request?.(mode ? second : first);
  if (!request) return <Screen title={labels.pageNotFound} />;
  const open = (): Promise<Match> =>
    asPlayer((player) => api.startMatch(request, { ...player, idempotencyKey }));
  return <MatchLoader title={labels.newMatch} open={open} pin={!MODE_RULES[request.mode].playedOnce} />;
}
