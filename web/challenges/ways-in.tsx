import type { VNode } from 'preact';
import { to } from '../core/route.ts';
import { Choice } from '../ui/choice.tsx';
import * as labels from '../ui/labels.ts';
import * as otherLabels from '../ui/other-labels.ts';
import { Screen } from '../ui/screen.tsx';
import * as text from './messages.ts';

/** Every way into a challenge. */
export function WaysIn(): VNode {
  return (
    <Screen title={labels.challenges}>
      <Choice href={to('codigo')} label={otherLabels.haveCode} hint={text.hints.code} main />
      <Choice href={to('desafiar')} label={otherLabels.challengeFriend} hint={text.hints.friend} />
      <Choice href={to('professores')} label={otherLabels.forTeachers} hint={text.hints.teachers} />
      <Choice href={to('desafios')} label={otherLabels.myChallenges} hint={text.hints.authored} />
    </Screen>
  );
}
