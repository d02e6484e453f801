import type { PlayerResult, Results, WordResult } from '../../shared/api/answers.ts';
import type { Context } from '../core/context.ts';
import type { Caller } from '../core/identity.ts';
import { Refusal } from '../core/refusal.ts';
import { toIso } from '../core/time.ts';
import type { ResultItem } from '../store/items.ts';
import { isAuthor, loadResults, requireChallenge } from './load.ts';
import { type Mark, markAt } from './marks.ts';

function total(count: number, at: (index: number) => Mark | undefined): Omit<WordResult, 'word'> {
  const sum = { played: 0, won: 0, misses: 0 };
  for (let index = 0; index < count; index++) {
    const mark = at(index);
    if (!mark) continue;
    sum.played++;
    sum.won += Number(mark.won);
    sum.misses += mark.misses;
  }
  return sum;
}

function viewPlayer(result: ResultItem, wordIndexes: readonly number[]): PlayerResult {
  const { played, won, misses } = total(wordIndexes.length, (index) => markAt(result.marks, index));
  const ended = result.endReason === 'forfeited' ? 'forfeited' : 'finished';
  return {
    id: result.id,
    name: result.name,
    status: result.endReason ? ended : 'playing',
    wordsPlayed: played,
    wordsWon: won,
    misses,
    lostWords: wordIndexes.filter((index) => markAt(result.marks, index)?.won === false),
    startedAt: toIso(result.startedAt),
    updatedAt: toIso(result.updatedAt),
  };
}

export async function readResults(context: Context, caller: Caller, id: string): Promise<Results> {
  const challenge = await requireChallenge(context, id);
  if (!isAuthor(caller, id, challenge)) throw new Refusal('challenge-not-found');
  const { summary, words } = challenge.content;
  const results = (await loadResults(context, id)).sort((a, b) => a.startedAt - b.startedAt);
  const wordIndexes = [...words.keys()];
  return {
    challenge: summary,
    words: words.map(({ word }, index) => ({
      word,
      ...total(results.length, (player) => markAt(results[player]?.marks ?? '', index)),
    })),
    players: results.map((result) => viewPlayer(result, wordIndexes)),
  };
}
