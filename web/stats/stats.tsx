import './stats.css';
import type { VNode } from 'preact';
import { api, ifPlayer } from '../core/api.ts';
import { isShared } from '../core/device.ts';
import { number } from '../core/format.ts';
import { loadMe } from '../core/me.ts';
import { to } from '../core/route.ts';
import { useLoad } from '../core/use-load.ts';
import { columnsOf } from '../modes/daily/columns.ts';
import * as dailyText from '../modes/daily/messages.ts';
import { PlayingAs } from '../players/playing-as.tsx';
import { Chart } from '../ui/chart.tsx';
import { Choice } from '../ui/choice.tsx';
import * as labels from '../ui/labels.ts';
import * as otherLabels from '../ui/other-labels.ts';
import { Screen } from '../ui/screen.tsx';
import { Waiting } from '../ui/waiting.tsx';
import { Calendar } from './calendar.tsx';
import * as text from './messages.ts';

type Label = keyof typeof text.statLabels;

function Figures(figures: Partial<Record<Label, number | string>>): VNode {
  return (
    <dl class="figures">
      {Object.entries(figures).map(([label, value]) => (
        <div>
          <dt>{text.statLabels[label as Label]}</dt>
          <dd>{typeof value === 'number' ? number(value) : value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Content(): VNode {
  const { value, ...load } = useLoad(() => Promise.all([loadMe(), ifPlayer(api.getMyDays)]));
  if (!value) return <Waiting {...load} />;
  const [me, history] = value;
  if (!me?.stats.matches || !history) {
    return (
      <div class="stats">
        <div class="stack">
          <p class="empty">{text.noStats}</p>
          <Choice href={to('nova')} label={labels.startNew} main />
        </div>
        <Calendar days={history?.days} />
      </div>
    );
  }
  const { matches, wordsWon, best, daily } = me.stats;
  const { played, won, streak, bestStreak, today } = daily;
  return (
    <div class="stats">
      <section class="stack">
        <h2>{labels.modes.daily}</h2>
        <Figures
          streak={streak}
          bestStreak={bestStreak}
          played={played}
          winRate={text.percent(won, played)}
        />
        {(today === 'unplayed' || today === 'playing') && (
          <Choice href={to('dia')} label={dailyText.newDaily} main />
        )}
      </section>
      <Calendar days={history.days} />
      {played > 0 && (
        <section class="stack">
          <h2>{text.chart}</h2>
          <Chart caption={text.chartCaption} columns={columnsOf(history.misses, played - won)} />
        </section>
      )}
      <section class="stack">
        <h2>{text.allMatches}</h2>
        <Figures matches={matches} wordsWon={wordsWon} easy={best.easy} hard={best.hard} />
      </section>
    </div>
  );
}

export function Stats(): VNode {
  return (
    <Screen title={otherLabels.stats} wide>
      {isShared() && <PlayingAs />}
      <Content />
    </Screen>
  );
}
