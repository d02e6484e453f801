import type { VNode } from 'preact';
import { TRIES_CHOICES, type Tries } from '../../shared/engine/modes.ts';
import { Options } from './form.tsx';
import * as text from './messages.ts';

export function TriesOptions(props: {
  readonly value: Tries;
  readonly onChange: (tries: Tries) => void;
}): VNode {
  return (
    <Options
      legend={text.tries}
      options={TRIES_CHOICES.map((tries) => [tries, `${tries}`] as const)}
      {...props}
    />
  );
}
