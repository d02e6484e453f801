import { hash } from 'node:crypto';

/** How the service worker's list tells one version of a file from another. */
export const revisionOf = (content: Buffer): string => hash('sha256', content).slice(0, 16);
