import type { APIGatewayProxyStructuredResultV2 as Result } from 'aws-lambda';

/** A move's answer is well under this, and is not worth the time. */
const MIN_CHARACTERS = 4096;

/** A weight of zero, as in `gzip;q=0`, refuses it. */
const ACCEPTS_GZIP = /\bgzip\b(?!\s*;\s*q=0(?!\.\d*[1-9]))/i;

/** CloudFront compresses only where it may also cache, and it must never cache a player's answer. */
export async function compress(result: Result, acceptEncoding = ''): Promise<Result> {
  if (!result.body || result.body.length < MIN_CHARACTERS) return result;
  const headers = { ...result.headers, vary: 'Accept-Encoding' };
  if (!ACCEPTS_GZIP.test(acceptEncoding)) return { ...result, headers };
  // Few answers get this far, so a cold start does not wait for it.
  const { gzipSync } = await import('node:zlib');
  return {
    ...result,
    headers: { ...headers, 'content-encoding': 'gzip' },
    body: gzipSync(result.body).toString('base64'),
    isBase64Encoded: true,
  };
}
