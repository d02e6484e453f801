import type { VNode } from 'preact';
import { api } from '../core/api.ts';
import { keyFor } from '../core/players.ts';
import { redirect, to } from '../core/route.ts';
import { Dialog } from '../forms/dialog.tsx';
import { useAction } from '../forms/use-action.ts';
import * as text from './messages.ts';

const toMenu = (): void => redirect(to());

export default function SaveDialog({
  id,
  onClose,
}: {
  readonly id: string;
  readonly onClose: () => void;
}): VNode {
  const { busy, error, run } = useAction();
  const discard = (): Promise<void> => api.deleteMatch(id, { key: keyFor(id) }).then(toMenu);
  return (
    <Dialog title={text.askSave} onClose={onClose}>
      {error && <p role="alert">{error}</p>}
      <div class="row">
        <button type="button" class="button main" disabled={busy} onClick={toMenu}>
          {text.yes}
        </button>
        <button type="button" class="button" aria-disabled={busy} onClick={() => run(discard)}>
          {text.no}
        </button>
      </div>
    </Dialog>
  );
}
