import './verdict.css';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import * as labels from '../../ui/labels.ts';
import type { Session } from '../session.ts';
import * as text from './messages.ts';

interface VerdictProps {
  readonly session: Session;
  /** What follows the last word. */
  readonly children: ComponentChildren;
}

/** Takes the keyboard's place when a word ends. */
export default function Verdict({ session, children }: VerdictProps): VNode {
  const { match, queue } = session.get();
  const { round } = match;
  const lost = match.endReason === 'lost' ? text.lost : text.missedWord;

  // Focus never lands on a field: letters still being typed would fill it.
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    panel.current?.querySelector<HTMLElement>(match.endReason ? 'h2' : 'button')?.focus();
  }, [match.endReason]);

  // Whoever is typing out a phrase wins before its last word, and the space would start the next one.
  const [shownAt] = useState(() => performance.now());
  function ignoreTypedSpace(event: KeyboardEvent): void {
    if (event.key === ' ' && event.timeStamp - shownAt < 1500) event.preventDefault();
  }

  return (
    <div class="verdict stack guarded" ref={panel}>
      <h2 id="verdict" tabIndex={-1}>
        <strong class="headline">{round.status === 'won' ? text.won : lost}</strong> {text.wordWas}{' '}
        <span translate={false}>'{round.word}'</span>.
        {!!round.points && <span class="gain"> +{labels.points(round.points)}</span>}
      </h2>
      {match.endReason ? (
        children
      ) : (
        <button
          type="button"
          class="button main"
          aria-describedby="verdict"
          onKeyUp={ignoreTypedSpace}
          aria-disabled={queue.length > 0}
          onClick={() => session.play({ kind: 'next', round: round.number })}
        >
          {text.nextWord}
        </button>
      )}
    </div>
  );
}
