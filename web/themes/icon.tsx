import './themes.css';
import type { VNode } from 'preact';
import { strokesOf } from '../ui/lettering.tsx';
import { THEME_STROKES } from './strokes.ts';

export interface ThemeProps {
  readonly theme: { readonly id: string };
}

const STAR = 'M24 6l5 12 13 1-10 9 3 13-11-7-11 7 3-13-10-9 13-1z';
const RING = 'M26 4C-3 2-3 44 24 44S51 3 21 5';

/** In a box of 48 by 48. A theme of an owner's own has its initial in a ring, or else a star. */
export function ThemeDrawing({ theme: { id } }: ThemeProps): VNode {
  if (Object.hasOwn(THEME_STROKES, id)) return <path d={THEME_STROKES[id]} />;
  if (!/^[a-z]/.test(id)) return <path d={STAR} />;
  return (
    <>
      <path d={RING} />
      <path d={strokesOf(id.charAt(0))} transform="translate(14 10)" />
    </>
  );
}

export const ThemeIcon = ({ theme }: ThemeProps): VNode => (
  <svg class="icon" viewBox="0 0 48 48" aria-hidden="true">
    <ThemeDrawing theme={theme} />
  </svg>
);
