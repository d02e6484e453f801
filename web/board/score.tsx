import type { VNode } from 'preact';
import { Changing } from '../ui/changing.tsx';
import * as labels from '../ui/labels.ts';
import * as text from './messages.ts';

export interface ScoreProps {
  readonly score: number;
  /** The player's best so far. Until it is known, and for a newcomer, there is none to show. */
  readonly toBeat?: number | undefined;
}

export const isBest = ({ score, toBeat = Infinity }: ScoreProps): boolean => score > toBeat;

export function Score({ score, toBeat = 0 }: ScoreProps): VNode {
  const passed = toBeat > 0 && score > toBeat;
  return (
    <p class={passed ? 'score passed' : 'score'}>
      <Changing>{labels.points(score)}</Changing>
      {toBeat > 0 && <small key={passed}> {passed ? text.newBest : text.toBeat(toBeat)}</small>}
    </p>
  );
}
