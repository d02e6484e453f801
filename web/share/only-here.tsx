import type { VNode } from 'preact';
import * as text from './messages.ts';

/** For a link that is meant for another device, and would not open there. */
export const OnlyHere = ({ host }: { readonly host: string }): VNode => (
  <p class="note">
    {text.onlyHere(host)} <code translate={false}>--host 0.0.0.0</code>
  </p>
);
