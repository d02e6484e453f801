import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from './dialog.tsx';
import { Form } from './form.tsx';

interface ConfirmProps {
  readonly label: string;
  readonly confirm: string;
  readonly onConfirm: () => unknown;
  readonly children: ComponentChildren;
}

/** A button for something that cannot be undone: it says what will happen, and asks again. */
export function Confirm({ label, confirm, onConfirm, children }: ConfirmProps): VNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <Dialog title={label} onClose={() => setAsking(false)}>
          <Form submit={confirm} onSubmit={onConfirm} danger>
            {children}
          </Form>
        </Dialog>
      )}
    </>
  );
}
