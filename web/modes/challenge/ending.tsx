import type { VNode } from 'preact';
import { Headline } from '../../board/verdict/headline.tsx';
import { to } from '../../core/route.ts';
import { Choice } from '../../ui/choice.tsx';
import type { EndingProps } from '../mode.ts';
import * as text from './messages.ts';

export default function ChallengeEnding({ match }: EndingProps): VNode {
  const { wordsWon, totalRounds, challengeId } = match;
  return (
    <>
      <Headline match={match}>{totalRounds > 1 && text.finished(wordsWon, totalRounds)}</Headline>
      <Choice href={to('desafiar')} label={text.challengeBack} main />
      {totalRounds > 1 && <Choice href={to('d', challengeId ?? '')} label={text.nextPlayer} />}
    </>
  );
}
