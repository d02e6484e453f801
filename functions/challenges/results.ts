import type { PlayerResult, Progress, Results, WordResult } from '../../shared/api/answers.ts';
import type { Context } from '../core/context.ts';
import type { Caller } from '../core/identity.ts';
import { toIso } from '../core/time.ts';
import type { ChallengeSummary, ResultItem } from '../store/items.ts';
import { findCover, viewSummary } from './cover.ts';
import { findChallenge, loadResults, requireAuthor } from './load.ts';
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

type Numbered = ResultItem & { readonly nth: number };

function viewPlayer(result: Numbered, wordIndexes: readonly number[]): PlayerResult {
  const { played, won, misses } = total(wordIndexes.length, (index) => markAt(result.marks, index));
  const ended = result.endReason === 'forfeited' ? 'forfeited' : 'finished';
  return {
    id: result.id,
    name: result.name,
    nth: result.nth,
    status: result.endReason ? ended : 'playing',
    wordsPlayed: played,
    wordsWon: won,
    misses,
    lostWords: wordIndexes.filter((index) => markAt(result.marks, index)?.won === false),
    startedAt: toIso(result.startedAt),
    updatedAt: toIso(result.updatedAt),
  };
}

/** A player keeps the number that their own match shows. Those of the first release have none, and take what is free. */
function numbered(results: readonly ResultItem[]): Numbered[] {
  const label = ({ name }: ResultItem, nth: number): string => `${nth} ${name.toLowerCase()}`;
  const holders = new Map(
    results.flatMap((result) => (result.nth ? [[label(result, result.nth), result]] : [])),
  );
  return results.map((result) => {
    let nth = result.nth ?? 1;
    while ((holders.get(label(result, nth)) ?? result) !== result) nth++;
    holders.set(label(result, nth), result);
    return { ...result, nth };
  });
}

async function loadPlayers(context: Context, { id, totalRounds }: ChallengeSummary) {
  const results = (await loadResults(context, id)).sort((a, b) => a.startedAt - b.startedAt);
  const wordIndexes = [...Array(totalRounds).keys()];
  return { results, players: numbered(results).map((result) => viewPlayer(result, wordIndexes)) };
}

export async function readProgress(context: Context, caller: Caller, id: string): Promise<Progress> {
  const { summary } = requireAuthor(caller, id, await findCover(context, id));
  return { challenge: viewSummary(summary), players: (await loadPlayers(context, summary)).players };
}

export async function readResults(context: Context, caller: Caller, id: string): Promise<Results> {
  const { summary, words } = requireAuthor(caller, id, await findChallenge(context, id)).content;
  const { results, players } = await loadPlayers(context, summary);
  return {
    challenge: viewSummary(summary),
    words: words.map(({ word }, index) => ({
      word,
      ...total(results.length, (player) => markAt(results[player]?.marks ?? '', index)),
    })),
    players,
  };
}
