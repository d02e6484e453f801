import './ending.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Match } from '../../../shared/api/client.ts';
import { loadMe } from '../../core/me.ts';
import { redirect, to } from '../../core/route.ts';
import { useLoad } from '../../core/use-load.ts';
import { linkTo } from '../../share/link.ts';
import { Share } from '../../share/share.tsx';
import type { EndingProps } from '../mode.ts';
import * as text from './messages.ts';

/** One mark a guess, and no letter. The marks differ in shape as well as in colour. */
function resultToShare({ round, daily }: Match): string {
  const marks = round.guessed.map((letter) => (round.misses.includes(letter) ? '❌' : '🟩')).join('');
  const summary = text.dailyShare(daily?.date ?? '', round.status === 'won', round.misses.length, marks);
  return `${summary.trim()}\n${linkTo('dia')}`;
}

function Countdown({ until }: { readonly until: string }): VNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);

  const left = Date.parse(until) - now;
  if (left <= 0) {
    return (
      <button type="button" class="button main" onClick={() => redirect(to('dia'))}>
        {text.newDaily}
      </button>
    );
  }
  return (
    <p role="timer">
      {text.nextDaily}{' '}
      <strong class="clock" translate={false}>
        {new Date(left).toISOString().slice(11, 19)}
      </strong>
    </p>
  );
}

export default function DailyEnding({ match }: EndingProps): VNode {
  const streak = useLoad(loadMe).value?.stats.daily.streak;
  return (
    <>
      <Share content={resultToShare(match)} />
      {!!streak && (
        <a class="link" href={to('estatisticas')}>
          {text.streak(streak)}
        </a>
      )}
      {match.daily && <Countdown until={match.daily.nextAt} />}
    </>
  );
}
