/** A stored time, in epoch milliseconds, as the API shows it. */
export const toIso = (time: number): string => new Date(time).toISOString();
