import type { Files } from '../build/folder.ts';
import { CACHE_CONTROL, isHashed, NOT_FOUND_PAGE, SECURITY_HEADERS } from '../site-policy.ts';

/**
 * A CloudFront function that answers any path but the site's own with the site's page for it.
 * S3 would answer in XML, and CloudFront's error pages would also replace the API's problems.
 */
export function notFoundCode(site: Files): string {
  const page = site.get(NOT_FOUND_PAGE);
  if (!page) throw new Error(`The site has no ${NOT_FOUND_PAGE}`);

  const paths = ['', ...site.keys()].filter((name) => !isHashed(name)).map((name) => `/${name}`);
  const headers = {
    ...SECURITY_HEADERS,
    'content-type': 'text/html; charset=utf-8',
    'cache-control': CACHE_CONTROL.pages,
  };
  const response = {
    statusCode: 404,
    statusDescription: 'Not Found',
    headers: Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, { value }])),
    body: { encoding: 'base64', data: page.toString('base64') },
  };
  return `function handler(event) {
  if (${JSON.stringify(paths.sort())}.includes(event.request.uri)) return event.request;
  return ${JSON.stringify(response)};
}`;
}
