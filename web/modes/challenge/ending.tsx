import type { VNode } from 'preact';
import { to } from '../../core/route.ts';
import { Choice } from '../../ui/choice.tsx';
import type { EndingProps } from '../mode.ts';
import * as text from './messages.ts';

export default function ChallengeEnding({
  match: { wordsWon, totalRounds, challengeId },
}: EndingProps): VNode {
  return (
    <>
      {totalRounds > 1 && <p>{text.finished(wordsWon, totalRounds)}</p>}
      <Choice href={to('desafiar')} label={text.challengeBack} main />
      {totalRounds > 1 && <Choice href={to('d', challengeId ?? '')} label={text.nextPlayer} />}
    </>
  );
}
