import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../forms/dialog.tsx';
import * as formText from '../forms/messages.ts';
import * as text from './messages.ts';
import { Share, shareOrElse } from './share.tsx';

/** Opens the device's share sheet. Where there is none, or it is refused, a dialog has the other ways. */
export function ShareButton({ content, look }: { readonly content: string; readonly look: string }): VNode {
  const [open, setOpen] = useState(false);
  const openDialog = (): void => setOpen(true);
  return (
    <>
      <button
        type="button"
        class={look}
        onClick={() => ('share' in navigator ? shareOrElse(content, openDialog) : openDialog())}
      >
        {text.share}
      </button>
      {open && (
        <Dialog title={text.share} close={formText.close} onClose={() => setOpen(false)}>
          <Share content={content} />
        </Dialog>
      )}
    </>
  );
}
