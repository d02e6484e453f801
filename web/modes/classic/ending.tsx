import type { VNode } from 'preact';
import { Headline } from '../../board/verdict/headline.tsx';
import { to } from '../../core/route.ts';
import { anyTheme } from '../../themes/messages.ts';
import { Choice } from '../../ui/choice.tsx';
import type { EndingProps } from '../mode.ts';
import * as text from './messages.ts';

export default function ClassicEnding({ match }: EndingProps): VNode {
  const theme = match.classic?.theme ?? '';
  return (
    <>
      <Headline match={match} />
      <Choice
        href={to('iniciar', 'classic', theme, match.difficulty ?? '')}
        label={text.anotherWord}
        hint={theme ? (match.round.theme ?? '') : anyTheme}
        main
      />
      <a class="link" href={to('temas')}>
        {text.anotherTheme}
      </a>
    </>
  );
}
