import '../forms/forms.css';
import './share.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as text from './messages.ts';

interface ShareProps {
  readonly content: string;
  /** For its owner alone, so it is offered for copying and not for sending. */
  readonly secret?: boolean;
  readonly label?: string;
}

/** The text itself is always there to select, for browsers with neither a share sheet nor a clipboard. */
export function Share({ content, secret, label = text.textToShare }: ShareProps): VNode {
  const [copied, setCopied] = useState(false);
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(content).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  // Closing the share sheet rejects, and is no failure.
  const share = (): Promise<void> => navigator.share({ text: content }).catch(() => {});

  return (
    <div class="share">
      <textarea
        readOnly
        aria-label={label}
        rows={content.split('\n').length + 1}
        value={content}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="row">
        {!secret && !!navigator.share && (
          <button type="button" class="button main" onClick={share}>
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
            {copied ? text.copied : text.copy}
          </button>
        )}
      </div>
    </div>
  );
}
