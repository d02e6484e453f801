import './share.css';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { ErrorMessage } from '../forms/error-message.tsx';
import { Changing } from '../ui/changing.tsx';
import * as text from './messages.ts';

interface ShareProps {
  readonly content: string;
  /** For its owner alone, so it is offered for copying and not for sending. */
  readonly secret?: boolean;
  readonly label?: string;
}

export const shareOrElse = (content: string, onRefused: () => void): Promise<void> =>
  navigator.share({ text: content }).catch((error: Error) => {
    // Closing the share sheet is no failure.
    if (error.name !== 'AbortError') onRefused();
  });

/** The text itself is always there to select, for browsers with neither a share sheet nor a clipboard. */
export function Share({ content, secret, label = text.textToShare }: ShareProps): VNode {
  const [outcome, setOutcome] = useState<'copied' | 'refused' | null>(null);
  const box = useRef<HTMLTextAreaElement>(null);

  // The browsers inside other apps offer both, and then refuse them.
  function offerText(): void {
    setOutcome('refused');
    box.current?.focus();
    box.current?.select();
  }
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(content).then(() => setOutcome('copied'), offerText);

  return (
    <div class="share">
      <textarea
        readOnly
        ref={box}
        aria-label={label}
        rows={content.split('\n').length + 1}
        value={content}
        onFocus={(event) => event.currentTarget.select()}
      />
      <ErrorMessage error={outcome === 'refused' ? text.copyByHand : null} />
      <div class="row">
        {!secret && !!navigator.share && (
          <button type="button" class="button main" onClick={() => shareOrElse(content, offerText)}>
            {text.share}
          </button>
        )}
        {!secret && (
          <a
            class="button"
            href={`https://wa.me/?text=${encodeURIComponent(content)}`}
            target="_blank"
            rel="noreferrer"
          >
            {text.whatsApp}
          </a>
        )}
        {navigator.clipboard && (
          <button type="button" class="button" onClick={copy} aria-live="polite">
            <Changing>{outcome === 'copied' ? text.copied : text.copy}</Changing>
          </button>
        )}
      </div>
    </div>
  );
}
