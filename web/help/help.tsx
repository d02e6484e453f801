import type { VNode } from 'preact';
import { Word } from '../board/word.tsx';
import { to } from '../core/route.ts';
import { Choice } from '../ui/choice.tsx';
import * as labels from '../ui/labels.ts';
import { Screen } from '../ui/screen.tsx';
import { Steps } from '../ui/steps.tsx';
import * as text from './messages.ts';

export function Help(): VNode {
  return (
    <Screen title={labels.help}>
      <Word round={{ mask: [...text.helpExample], word: null }} />
      <Steps steps={text.helpSteps} />
      <Choice href={to('nova')} label={labels.startNew} main />
    </Screen>
  );
}
