import './forms.css';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import * as text from './messages.ts';

interface DialogProps {
  readonly title: string;
  /** What it asked for is under way, and can no longer be cancelled. */
  readonly busy?: boolean;
  /** The label of the way out, where there is nothing to cancel. */
  readonly close?: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Open for as long as it is rendered. The browser traps focus in it, and gives focus back on `close`. */
export function Dialog({ title, busy, close = text.cancel, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>('[data-arrive]')?.focus();
    return () => element?.close();
  }, []);
  function closed(): void {
    // A page cannot refuse a second Escape, so a busy dialog opens again.
    if (busy) dialog.current?.showModal();
    // One that has left the page was not closed by a person, and another may have taken its place.
    else if (dialog.current) onClose();
  }
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={closed}>
      <h2 id={id}>{title}</h2>
      {children}
      {busy ? (
        <p class="wait" role="status">
          {text.wait}
        </p>
      ) : (
        <button type="button" class="link" onClick={onClose}>
          {close}
        </button>
      )}
    </dialog>
  );
}
