import { DEFAULT_IDENTITY, type SiteIdentity } from '../../shared/site.ts';

/** An owner's choices arrive as `data-` attributes of the page. The build, which has no page, gets the defaults. */
export const site: SiteIdentity = { ...DEFAULT_IDENTITY, ...globalThis.document?.documentElement.dataset };
