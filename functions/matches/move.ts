import type { MoveResult } from '../../shared/api/answers.ts';
import { advance, type Move, type Outcome, play, type Step } from '../../shared/engine/match.ts';
import { collectWord, newlyCollected } from '../album/collect.ts';
import type { Context } from '../core/context.ts';
import type { Caller } from '../core/identity.ts';
import { Refusal } from '../core/refusal.ts';
import { modeOf } from '../modes/index.ts';
import { retryOnConflict } from '../store/errors.ts';
import type { MatchItem } from '../store/items.ts';
import { earlierOutcome, moveIdFor, withReceipt } from './receipts.ts';
import { requireMatch, withState } from './stored.ts';
import { settleAndView } from './view.ts';

export interface MoveRequest {
  readonly caller: Caller;
  readonly id: string;
  readonly idempotencyKey: string;
}

interface Applied {
  readonly outcome: Outcome;
  readonly match: MatchItem;
}

function applied(match: MatchItem, step: Step, now: number): Applied {
  if (!step.ok) throw new Refusal(step.code);
  const { outcome, match: state } = step.value;
  return { outcome, match: state === match.state ? match : withState(match, state, now) };
}

/**
 * Load, engine, conditional write. The loser of a race loads and applies its move again; if the
 * write that beat it was its own, whose reply was lost, it finds its receipt instead.
 */
async function commit(
  context: Context,
  { caller, id, idempotencyKey }: MoveRequest,
  move: object,
  apply: (match: MatchItem) => Applied | Promise<Applied>,
): Promise<MoveResult> {
  const moveId = moveIdFor(idempotencyKey, move);
  const { outcome, match } = await retryOnConflict(async (): Promise<Applied> => {
    const stored = await requireMatch(context, caller, id);
    const earlier = earlierOutcome(stored, moveId);
    if (earlier) return { outcome: earlier, match: stored };
    const result = await apply(stored);
    if (result.match === stored) return result;
    return {
      ...result,
      match: await context.table.replace(withReceipt(result.match, moveId, result.outcome)),
    };
  });
  const shown = await settleAndView(context, match);
  return {
    outcome,
    match: shown,
    collected: outcome === 'hit' ? await newlyCollected(context, match) : null,
  };
}

export function makeMove(context: Context, request: MoveRequest, move: Move): Promise<MoveResult> {
  return commit(context, request, move, (match) => applied(match, play(match.state, move), context.now));
}

export function nextRound(context: Context, request: MoveRequest, round: number): Promise<MoveResult> {
  return commit(context, request, { kind: 'next', round }, async (before) => {
    const { state } = before;
    // The move that won the word may have stopped short of the album, and the match is about to forget it.
    await collectWord(context, before);
    const next = state.endReason ? null : await modeOf(state).nextWord?.(context, before);
    const { outcome, match } = applied(before, advance(state, round, next?.draw ?? null), context.now);
    return { outcome, match: outcome === 'started' ? { ...match, ...next?.changes } : match };
  });
}
