import './stats.css';
import type { VNode } from 'preact';
import { isShared } from '../core/device.ts';
import { number } from '../core/format.ts';
import { loadMe } from '../core/me.ts';
import { to } from '../core/route.ts';
import { useLoad } from '../core/use-load.ts';
import * as dailyText from '../modes/daily/messages.ts';
import { PlayingAs } from '../players/playing-as.tsx';
import { Choice } from '../ui/choice.tsx';
import * as labels from '../ui/labels.ts';
import { Screen } from '../ui/screen.tsx';
import { Waiting } from '../ui/waiting.tsx';
import * as text from './messages.ts';

type Label = keyof typeof text.statLabels;

function Figures<Shown extends Label>(props: {
  readonly of: Record<Shown, number>;
  readonly show: Shown[];
}): VNode {
  return (
    <dl class="figures">
      {props.show.map((label) => (
        <div>
          <dt>{text.statLabels[label]}</dt>
          <dd>{number(props.of[label])}</dd>
        </div>
      ))}
    </dl>
  );
}

function Content(): VNode {
  const { value: me, ...load } = useLoad(loadMe);
  if (me === undefined) return <Waiting {...load} />;
  if (!me?.stats.matches) {
    return (
      <>
        <p class="empty">{text.noStats}</p>
        <Choice href={to('nova')} label={labels.startNew} main />
      </>
    );
  }
  const { stats } = me;
  return (
    <>
      <Figures of={{ ...stats, ...stats.best }} show={['matches', 'wordsWon', 'easy', 'hard']} />
      <h2>{labels.modes.daily}</h2>
      <Figures of={stats.daily} show={['played', 'won', 'streak', 'bestStreak']} />
      {['unplayed', 'playing'].includes(stats.daily.today) && (
        <Choice href={to('dia')} label={dailyText.newDaily} main />
      )}
    </>
  );
}

export function Stats(): VNode {
  return (
    <Screen title={labels.stats}>
      {isShared() && <PlayingAs />}
      <Content />
    </Screen>
  );
}
