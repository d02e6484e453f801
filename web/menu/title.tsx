import type { VNode } from 'preact';
import type { SiteIdentity } from '../../shared/site.ts';
import { Lettering } from '../ui/lettering.tsx';

/** A name of more than this would not fit in two lines of the full size. */
const SHORT_NAME = 16;

export const Title = ({ name, tagline }: SiteIdentity): VNode => (
  <>
    <h1 tabIndex={-1} class={name.length > SHORT_NAME ? 'long' : undefined}>
      <Lettering text={name} />
    </h1>
    <p>{tagline}</p>
  </>
);
