import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { api } from '../../core/api.ts';
import { redirect, to } from '../../core/route.ts';
import { useLoad } from '../../core/use-load.ts';
import { Choice } from '../../ui/choice.tsx';
import { Screen } from '../../ui/screen.tsx';
import { Waiting } from '../../ui/waiting.tsx';
import * as text from './messages.ts';

const ANY_THEME = to('iniciar', 'classic');

export function Themes(): VNode {
  const { value: catalog, ...load } = useLoad(api.getCatalog);
  useLayoutEffect(() => {
    if (catalog?.themes.length === 0) redirect(ANY_THEME);
  }, [catalog]);
  return (
    <Screen title={text.chooseTheme} back={to('nova')} wide>
      {catalog ? (
        <>
          <Choice href={ANY_THEME} label={text.anyTheme} main />
          <div class="pairs">
            {catalog.themes.map(({ id, name }) => (
              <Choice href={to('iniciar', 'classic', id)} label={name} />
            ))}
          </div>
        </>
      ) : (
        <Waiting {...load} />
      )}
    </Screen>
  );
}
