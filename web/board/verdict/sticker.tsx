import type { VNode } from 'preact';
import type { AlbumTheme } from '../../../shared/api/client.ts';
import { to } from '../../core/route.ts';
import { ThemeIcon } from '../../themes/icon.tsx';
import { isComplete, progressOf } from '../../themes/progress.ts';
import { Seal } from '../../themes/seal.tsx';
import * as text from './messages.ts';

/** Tells that the word just won is new to the album. The last of its page puts a seal in the drawing's place. */
export function Sticker({ page }: { readonly page: AlbumTheme }): VNode {
  const complete = isComplete(page);
  return (
    <>
      {complete && <Seal theme={page} />}
      <a class={complete ? 'new-sticker complete' : 'new-sticker'} id="sticker" href={to('album', page.id)}>
        {!complete && <ThemeIcon theme={page} />}
        <span>
          <strong>{complete ? text.pageComplete : text.newSticker}</strong> {page.name} {progressOf(page)}
        </span>
      </a>
    </>
  );
}
