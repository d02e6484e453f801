import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { api } from '../../core/api.ts';
import { currentPlayer } from '../../core/device.ts';
import { redirect, to } from '../../core/route.ts';
import { useLoad } from '../../core/use-load.ts';
import { Options } from '../../forms/form.tsx';
import { ThemeGrid } from '../../themes/grid.tsx';
import * as themeText from '../../themes/messages.ts';
import { loadAlbum } from '../../themes/progress.ts';
import { Choice } from '../../ui/choice.tsx';
import { Screen } from '../../ui/screen.tsx';
import { Waiting } from '../../ui/waiting.tsx';
import { lastChoice } from '../last-choice.ts';
import * as text from './messages.ts';

function lastLevel(): string {
  const [mode, , level = ''] = lastChoice(currentPlayer()).get().params;
  return mode === 'classic' ? level : '';
}

export function Themes(): VNode {
  const { value: [catalog, album = []] = [], ...load } = useLoad(() =>
    Promise.all([api.getCatalog(), loadAlbum()]),
  );
  const [chosen, setLevel] = useState(lastLevel);
  const hasLevels = catalog?.difficulties.length !== 1;
  const level = hasLevels ? chosen : '';
  const hrefOf = (theme: string): string => to('iniciar', 'classic', theme, level);
  useLayoutEffect(() => {
    if (catalog?.themes.length === 0 && !hasLevels) redirect(hrefOf(''));
  }, [catalog]);
  return (
    <Screen title={text.chooseTheme} back={to('nova')} wide>
      {catalog ? (
        <>
          {hasLevels && (
            <Options legend={text.level} value={level} options={text.levels} onChange={setLevel} />
          )}
          <Choice href={hrefOf('')} label={themeText.anyTheme} main />
          {catalog.themes.length > 0 && <ThemeGrid themes={album} hrefOf={hrefOf} />}
        </>
      ) : (
        <Waiting {...load} />
      )}
    </Screen>
  );
}
