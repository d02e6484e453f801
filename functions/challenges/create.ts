import type { NewChallenge } from '../../shared/api/answers.ts';
import { formatCode } from '../../shared/api/codes.ts';
import type { BodyOf } from '../../shared/api/requests.ts';
import { lettersOf } from '../../shared/engine/letters.ts';
import { MODE_RULES } from '../../shared/engine/modes.ts';
import type { Puzzle } from '../../shared/engine/round.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { Context } from '../core/context.ts';
import { type Caller, challengeIdFor, digest, hashKey, resultsKeyFor } from '../core/identity.ts';
import { optionalLine, requireWord } from '../core/input.ts';
import { changeProfile, requireProfile, unlessErased, withoutExpiry } from '../core/profile.ts';
import { Refusal } from '../core/refusal.ts';
import { expiryAfter } from '../store/definition.ts';
import {
  type AuthoredItem,
  authoredKey,
  type ChallengeContent,
  type ChallengeItem,
  challengeKey,
} from '../store/items.ts';
import { loadAuthored } from './load.ts';

const CHALLENGE_DAYS = 365;

type Request = BodyOf<'createChallenge'>;

function requirePuzzles(words: Request['words']): Puzzle[] {
  if (words.length > LIMITS.challengeWords) throw new Refusal('too-many-words');
  const seen = new Set<string>();
  return words.map((entry, index) => {
    const where = words.length > 1 ? `Palavra ${index + 1}: ` : '';
    const word = requireWord(entry.word, where);
    if (seen.has(lettersOf(word))) throw new Refusal('invalid-word', `${where}Ela já está na lista.`);
    seen.add(lettersOf(word));
    return { word, theme: null, clue: optionalLine('clue', entry.clue, where) };
  });
}

function requireContent(id: string, request: Request): ChallengeContent {
  const { tries = MODE_RULES.challenge.tries, drawing = 'gallows', shuffle = false } = request;
  const words = requirePuzzles(request.words);
  const title = optionalLine('title', request.title);
  return { summary: { id, title, tries, drawing, totalRounds: words.length }, shuffle, words };
}

export async function createChallenge(
  context: Context,
  caller: Caller,
  request: Request,
  idempotencyKey: string,
): Promise<NewChallenge> {
  const { table, now } = context;
  const id = challengeIdFor(caller, idempotencyKey);
  const content = requireContent(id, request);
  const resultsKey = resultsKeyFor(caller, id);
  const resultsKeyHash = hashKey(resultsKey);
  const fingerprint = digest(8, content);
  const listed = authoredKey(caller.pk, id);

  await requireProfile(context, caller.pk);
  const others = (await loadAuthored(context, caller)).filter(({ sk }) => sk !== listed.sk);
  if (others.length >= LIMITS.challengesPerPlayer) throw new Refusal('too-many-challenges');

  // The author's list item comes first, so that erasure can always find the challenge.
  const { request: first, expiresAt } = await table.createOrGet<AuthoredItem>({
    ...listed,
    version: 1,
    expiresAt: expiryAfter(now, CHALLENGE_DAYS),
    summary: content.summary,
    request: fingerprint,
    createdAt: now,
  });
  if (first !== fingerprint) throw new Refusal('idempotency-key-reused');

  const challenge = await table.createOrGet<ChallengeItem>({
    ...challengeKey(id),
    version: 1,
    expiresAt,
    resultsKeyHash,
    content,
    authored: listed,
  });
  if (!challenge.content || challenge.resultsKeyHash !== resultsKeyHash) {
    // The id is spent: this is a late duplicate for a deleted challenge, or a one in 2^50 collision.
    await table.delete(listed);
    throw new Refusal('idempotency-key-reused');
  }

  await unlessErased(
    () => changeProfile(context, caller.pk, withoutExpiry),
    async () => {
      await table.delete(challenge);
      await table.delete(listed);
    },
  );
  return { id, resultsKey: formatCode(resultsKey) };
}
