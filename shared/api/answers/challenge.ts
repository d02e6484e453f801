import * as z from 'zod/mini';
import { described } from '../described.ts';
import { Drawing, PlayerStatus } from '../enums.ts';

const resultsKey = described(
  'As a bearer key, it reads the results of this challenge and can delete it.',
  z.string(),
);

export const NewChallenge = described(
  'A challenge just made.',
  z.object({ id: described('What players need to start it.', z.string()), resultsKey }),
);
export type NewChallenge = z.infer<typeof NewChallenge>;

export const Challenge = described(
  'What anyone with its id may know of a challenge.',
  z.object({
    id: z.string(),
    title: z.nullable(z.string()),
    tries: z.int(),
    drawing: Drawing,
    totalRounds: z.int(),
  }),
);
export type Challenge = z.infer<typeof Challenge>;

export const AuthoredChallenge = described(
  'A challenge, as its author sees it.',
  z.object({ ...Challenge.shape, resultsKey, createdAt: z.iso.datetime(), expiresAt: z.iso.datetime() }),
);
export type AuthoredChallenge = z.infer<typeof AuthoredChallenge>;

export const ChallengeList = described(
  "The player's challenges, latest first.",
  z.object({ challenges: z.array(AuthoredChallenge) }),
);

export const WordResult = described(
  'A word, over all the players who have finished it.',
  z.object({ word: z.string(), played: z.int(), won: z.int(), misses: z.int() }),
);
export type WordResult = z.infer<typeof WordResult>;

export const PlayerResult = described(
  'A player, over the words that they have finished.',
  z.object({
    id: z.string(),
    name: z.string(),
    status: PlayerStatus,
    wordsPlayed: z.int(),
    wordsWon: z.int(),
    misses: z.int(),
    lostWords: described('Indexes into `words`.', z.array(z.int())),
    startedAt: z.iso.datetime(),
    updatedAt: z.iso.datetime(),
  }),
);
export type PlayerResult = z.infer<typeof PlayerResult>;

export const Results = described(
  'How a challenge is going.',
  z.object({
    challenge: Challenge,
    words: described("In the author's order.", z.array(WordResult)),
    players: described('In the order in which they started.', z.array(PlayerResult)),
  }),
);
export type Results = z.infer<typeof Results>;
