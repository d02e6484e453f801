import type { VNode } from 'preact';
import { api } from '../../core/api.ts';
import { to } from '../../core/route.ts';
import { useLoad } from '../../core/use-load.ts';
import { Choice } from '../../ui/choice.tsx';
import type { EndingProps } from '../mode.ts';
import * as text from './messages.ts';

export default function ClassicEnding({ match }: EndingProps): VNode {
  const themes = useLoad(api.getCatalog).value?.themes ?? [];
  const theme = themes.find(({ name }) => name === match.round.theme);
  return (
    <>
      {theme && (
        <Choice href={to('iniciar', 'classic', theme.id)} label={text.anotherWord} hint={theme.name} main />
      )}
      <Choice href={to('temas')} label={theme ? text.anotherTheme : text.playAgain} main={!theme} />
    </>
  );
}
