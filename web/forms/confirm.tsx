import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Question } from './question.tsx';

interface ConfirmProps {
  readonly label: string;
  /** Shown on the button in place of `label`, which is then only spoken. */
  readonly symbol?: string | undefined;
  readonly confirm: string;
  readonly onConfirm: () => unknown;
  readonly children: ComponentChildren;
}

/** A button for something that cannot be undone: it says what will happen, and asks again. */
export function Confirm({ label, symbol, confirm, onConfirm, children }: ConfirmProps): VNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button
        type="button"
        class={symbol ? 'symbol' : 'button'}
        aria-label={symbol && label}
        onClick={() => setAsking(true)}
      >
        {symbol ?? label}
      </button>
      {asking && (
        <Question
          title={label}
          answers={[{ label: confirm, look: 'danger', act: onConfirm }]}
          onClose={() => setAsking(false)}
        >
          {children}
        </Question>
      )}
    </>
  );
}
