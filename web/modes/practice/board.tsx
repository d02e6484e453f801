import type { VNode } from 'preact';
import { Board } from '../../board/board.tsx';
import { useLocalSession } from '../../board/local-session.ts';
import { Headline } from '../../board/verdict/headline.tsx';
import { currentPlayer } from '../../core/device.ts';
import { redirect, to } from '../../core/route.ts';
import { useStore } from '../../core/store.ts';
import { loadWords } from '../../themes/public-words.ts';
import { Choice } from '../../ui/choice.tsx';
import * as labels from '../../ui/labels.ts';
import * as otherLabels from '../../ui/other-labels.ts';
import { noWordsLeft } from '../solo/messages.ts';
import { Total } from '../solo/total.tsx';
import { drawWord } from './draw.ts';
import { type Practice, practices } from './kept.ts';
import * as text from './messages.ts';

export function PracticeBoard({ first }: { readonly first: Practice }): VNode {
  const { theme } = first;
  const session = useLocalSession(practices(currentPlayer()), first, {
    nextWord: async ({ difficulty, round }) =>
      drawWord(await loadWords(), { theme, difficulty }, round.number + 1),
  });
  const { match } = useStore(session);
  const ending = (
    <>
      <Headline match={match} cheer={match.endReason === 'completed' ? noWordsLeft : null} />
      <Total match={match} remarks={[text.unranked]} />
      <Choice href={to('treino', match.difficulty ?? 'easy', theme)} label={text.again} main />
      <a class="link" href={to('treino')}>
        {text.anotherTheme}
      </a>
      <a class="link" href={to()}>
        {labels.mainMenu}
      </a>
    </>
  );
  return (
    <Board
      session={session}
      title={[otherLabels.practice, text.noRanking]}
      onLeave={() => redirect(to())}
      ending={ending}
    />
  );
}
