import type { VNode } from 'preact';
import { Word } from '../board/word.tsx';
import { to } from '../core/route.ts';
import { Choice } from '../ui/choice.tsx';
import * as labels from '../ui/labels.ts';
import * as otherLabels from '../ui/other-labels.ts';
import { Screen } from '../ui/screen.tsx';
import { Steps } from '../ui/steps.tsx';
import { Topics } from '../ui/topics.tsx';
import * as text from './messages.ts';

export function Help(): VNode {
  return (
    <Screen title={otherLabels.help}>
      <Word round={{ mask: [...text.helpExample], word: null }} />
      <Steps steps={text.helpSteps} />
      {text.topics.map(({ title, entries }) => (
        <>
          <h2>{title}</h2>
          <Topics entries={entries} />
        </>
      ))}
      <Choice href={to('nova')} label={labels.startNew} main />
    </Screen>
  );
}
