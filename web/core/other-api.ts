import { methodsFor } from '../../shared/api/methods.ts';
import { CHALLENGE_ROUTES } from '../../shared/api/routes/challenges.ts';
import { MODERATION_ROUTES } from '../../shared/api/routes/moderation.ts';
import { CLIENT_OPTIONS } from './api.ts';

export const challengeApi = methodsFor(CHALLENGE_ROUTES, CLIENT_OPTIONS);
export const moderationApi = methodsFor(MODERATION_ROUTES, CLIENT_OPTIONS);
