import type { VNode } from 'preact';
import { hasCode, isTemporary } from '../core/api.ts';
import { to } from '../core/route.ts';
import type { Load } from '../core/use-load.ts';
import { Changing } from './changing.tsx';
import { Choice } from './choice.tsx';
import * as labels from './labels.ts';
import * as text from './messages.ts';
import { PracticeOffer } from './practice-offer.tsx';

/** What a screen shows in place of something that has not loaded. */
export function Waiting({ error, retry }: Omit<Load<unknown>, 'value'>): VNode {
  if (!error) {
    return (
      <p class="loading" role="status">
        {text.loading}
      </p>
    );
  }
  const gone = hasCode(error, 'level-not-offered', 'unknown-theme', 'day-not-offered');
  return (
    <>
      <p class="note" role="alert">
        <Changing>{hasCode(error, 'unreachable') ? text.needsNetwork : error.message}</Changing>
      </p>
      {isTemporary(error) && <PracticeOffer />}
      {gone ? (
        <Choice href={to('nova')} label={labels.startNew} main />
      ) : (
        <button type="button" class="button" onClick={retry}>
          {text.retry}
        </button>
      )}
    </>
  );
}
