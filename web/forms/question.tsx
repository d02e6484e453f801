import type { ComponentChildren, VNode } from 'preact';
import { Dialog } from './dialog.tsx';
import { ErrorMessage } from './error-message.tsx';
import { useAction } from './use-action.ts';

interface Answer {
  readonly label: string;
  readonly look?: 'main' | 'danger';
  /** Whatever it throws is shown, and the question stays. */
  readonly act: () => unknown;
}

interface QuestionProps {
  readonly title: string;
  readonly answers: readonly Answer[];
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

export function Question({ title, answers, onClose, children }: QuestionProps): VNode {
  const { busy, error, run } = useAction();
  return (
    <Dialog title={title} busy={busy} onClose={onClose}>
      {children}
      <ErrorMessage error={error} />
      <div class={answers.length > 1 ? 'row' : 'stack'}>
        {answers.map(({ label, look = '', act }) => (
          <button type="button" class={`button ${look}`} aria-disabled={busy} onClick={() => run(act)}>
            {label}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
