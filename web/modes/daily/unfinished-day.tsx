import type { VNode } from 'preact';
import type { Match } from '../../../shared/api/client.ts';
import { addDays, dayOf } from '../../../shared/engine/calendar.ts';
import { isBegun } from '../../board/summary.ts';
import { loadMe } from '../../core/me.ts';
import { AskFirst } from '../ask-first.tsx';
import type { BeforeStartProps } from '../mode.ts';
import * as text from './messages.ts';

/** Yesterday's word counts for the streak only if it was begun yesterday, and is finished before today's. */
async function yesterdaysWord(open: readonly Match[]): Promise<Match | undefined> {
  const yesterday = addDays(dayOf(Date.now()), -1);
  const match = open.find(
    (each) =>
      each.daily?.date === yesterday && dayOf(Date.parse(each.startedAt)) === yesterday && isBegun(each),
  );
  return match && (await loadMe())?.stats.daily.today === 'unplayed' ? match : undefined;
}

export default function UnfinishedDay({ request, children }: BeforeStartProps): VNode {
  if ('date' in request && request.date) return children;
  return (
    <AskFirst atStake={yesterdaysWord} text={text.unfinishedDay}>
      {children}
    </AskFirst>
  );
}
