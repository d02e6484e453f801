import type { VNode } from 'preact';
import { offline } from '../core/offline.ts';
import { to } from '../core/route.ts';
import * as text from './messages.ts';

/** For wherever the network fails. It shows nothing on a browser that has no words to practise with. */
export const PracticeOffer = ({ look = 'button main' }: { readonly look?: string }): VNode | null =>
  offline.get().hasWords ? (
    <a class={look} href={to('treino')}>
      {text.practise}
    </a>
  ) : null;
