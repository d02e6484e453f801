import { CHALLENGE_ROUTES } from './routes/challenges.ts';
import { MODERATION_ROUTES } from './routes/moderation.ts';
import { PLAY_ROUTES } from './routes/play.ts';

// The contract's routes. They are kept apart from their schemas (requests.ts, answers.ts), which share
// these operation names, and in three tables, so that the site's first load carries one table and no validator.

export * from './routes/route.ts';

export const ROUTES = { ...PLAY_ROUTES, ...CHALLENGE_ROUTES, ...MODERATION_ROUTES } as const;

export type Operation = keyof typeof ROUTES;

export type OperationWithBody = {
  [Op in Operation]: (typeof ROUTES)[Op] extends { hasBody: true } ? Op : never;
}[Operation];

export const BOARDS = ['all', 'week-easy', 'week-hard'] as const;
export type BoardName = (typeof BOARDS)[number];

export const DRAWINGS = ['gallows', 'balloons'] as const;
export type Drawing = (typeof DRAWINGS)[number];
