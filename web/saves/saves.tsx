import type { VNode } from 'preact';
import { loadMe } from '../core/api.ts';
import { dateAndTime } from '../core/format.ts';
import { to } from '../core/route.ts';
import { useLoad } from '../core/use-load.ts';
import { Choice } from '../ui/choice.tsx';
import * as labels from '../ui/labels.ts';
import { Screen } from '../ui/screen.tsx';
import { Waiting } from '../ui/waiting.tsx';
import * as text from './messages.ts';

export function Saves(): VNode {
  const { value: saves, ...load } = useLoad(async () => (await loadMe())?.savedMatches ?? []);
  return (
    <Screen title={text.saves}>
      {!saves && <Waiting {...load} />}
      {saves?.length === 0 && <p class="empty">{text.noSaves}</p>}
      {saves?.map(({ id, difficulty, round, score, updatedAt }) => (
        <Choice
          href={to('partida', id)}
          label={`${labels.levels[difficulty ?? 'easy']} · ${labels.phase(round.number)} · ${labels.points(score)}`}
          hint={dateAndTime(updatedAt)}
        />
      ))}
    </Screen>
  );
}
