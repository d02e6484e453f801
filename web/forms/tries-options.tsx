import type { VNode } from 'preact';
import type { Tries } from '../../shared/engine/modes.ts';
import { Options } from './form.tsx';
import * as text from './messages.ts';

interface TriesOptionsProps {
  readonly choices: readonly Tries[];
  readonly value: Tries;
  readonly onChange: (tries: Tries) => void;
}

export function TriesOptions({ choices, ...props }: TriesOptionsProps): VNode {
  return (
    <Options legend={text.tries} options={choices.map((tries) => [tries, `${tries}`] as const)} {...props} />
  );
}
