import { LIMITS } from '../../shared/limits.ts';

export interface Ceilings {
  readonly burst: number;
  /** For each public route. CloudFront answers most of their requests from its cache. */
  readonly publicRate: number;
  readonly publicBurst: number;
  /** DynamoDB's request units, a second. */
  readonly readUnits: number;
  readonly writeUnits: number;
}

/** A unit is 1 KB written, and the largest challenge must fit however low the rate. */
const MIN_UNITS = LIMITS.bodyBytes / 1024;

/** The table's are well over what play needs at that rate: they bound a caller who picks the dearest routes. */
export function ceilingsFor(requestsPerSecond: number): Ceilings {
  const publicRate = Math.ceil(requestsPerSecond / 10);
  return {
    burst: 4 * requestsPerSecond,
    publicRate,
    publicBurst: 10 * publicRate,
    readUnits: Math.max(MIN_UNITS, 10 * requestsPerSecond),
    writeUnits: Math.max(MIN_UNITS, 4 * requestsPerSecond),
  };
}
