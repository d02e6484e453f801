import type { VNode } from 'preact';
import { to } from '../core/route.ts';
import { Choice } from '../ui/choice.tsx';
import * as otherLabels from '../ui/other-labels.ts';
import { Screen } from '../ui/screen.tsx';
import { Steps } from '../ui/steps.tsx';
import * as text from './messages.ts';

export function Teachers(): VNode {
  return (
    <Screen title={otherLabels.forTeachers} back={to('amigos')}>
      <p>{text.teachersIntro}</p>
      <Choice href={to('turma')} label={text.create} main />
      <div class="row">
        <Choice href={to('telao')} label={otherLabels.projector} />
        <Choice href={to('desafios')} label={otherLabels.myChallenges} />
      </div>
      <Steps steps={text.teachersSteps} />
      <h2>{text.notAnExamTitle}</h2>
      <p>{text.notAnExam}</p>
      <h2>{text.privacyTitle}</h2>
      <p>{text.privacy}</p>
    </Screen>
  );
}
