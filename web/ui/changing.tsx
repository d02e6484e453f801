import type { VNode } from 'preact';

/**
 * For text that changes while it is on screen. A browser that translates the page swaps each text node
 * for one of its own, where later changes would not show, so each new text gets a new element.
 */
export const Changing = ({ children }: { readonly children: string | number }): VNode => (
  <span key={children}>{children}</span>
);
