import type { VNode } from 'preact';

/** A pencil drawing in a box of 48 by 48. It only decorates: whatever it means is also written. */
export const Icon = ({ strokes }: { readonly strokes: string }): VNode => (
  <svg class="icon" viewBox="0 0 48 48" aria-hidden="true">
    <path d={strokes} />
  </svg>
);
