import { renderToString } from 'preact-render-to-string';
import type { SiteIdentity } from '../shared/site.ts';
import { Title } from './menu/title.tsx';

/** The part of the prerendered menu that an owner names. It is apart so that `forca serve` need not carry the site's code. */
export const prerenderTitle = (identity: SiteIdentity): string => renderToString(<Title {...identity} />);
