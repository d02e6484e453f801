// How the site is served, written once for CloudFront and for the local server.

export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "manifest-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export const HSTS_SECONDS = 365 * 86_400;

export const SECURITY_HEADERS = {
  'content-security-policy': CONTENT_SECURITY_POLICY,
  'strict-transport-security': `max-age=${HSTS_SECONDS}`,
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
  'referrer-policy': 'no-referrer',
  'permissions-policy': 'camera=(), microphone=(), geolocation=()',
} as const;

/** Files here have a hash in their names. Everything else is checked on each visit. */
export const ASSETS_FOLDER = 'assets';
export const isHashed = (name: string): boolean => name.startsWith(`${ASSETS_FOLDER}/`);
export const CACHE_CONTROL = { assets: 'public, max-age=31536000, immutable', pages: 'no-cache' } as const;

/** What a mistyped path gets. A missing hashed file does not: it is a script that asked, not a person. */
export const NOT_FOUND_PAGE = '404.html';

/** Stands in index.html for the site's origin: a link preview needs absolute URLs. */
export const SITE_URL_MARKER = 'https://site-url.invalid';
