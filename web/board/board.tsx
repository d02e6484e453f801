import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { settings } from '../core/settings.ts';
import { useStore } from '../core/store.ts';
import * as labels from '../ui/labels.ts';
import { useArrival } from '../ui/screen.tsx';
import { Picture } from './drawing/picture.tsx';
import { Feedback } from './feedback.tsx';
import { Keyboard } from './keyboard.tsx';
import * as text from './messages.ts';
import type { Session, Shown } from './session.ts';
import { Tools } from './tools.tsx';
import { Verdict } from './verdict.tsx';
import { Word } from './word.tsx';

interface BoardProps {
  readonly session: Session;
  /** Balloons, whatever the settings say. */
  readonly gentle?: boolean;
  /** Stands in for the last move's feedback. */
  readonly notice?: string | null;
  readonly onLeave: () => void;
  /** Shown once the match is over. */
  readonly ending: ComponentChildren;
  readonly children?: ComponentChildren;
}

function titleOf({ mode, difficulty, round, totalRounds }: Shown): string {
  if (difficulty) return `${labels.levels[difficulty]} · ${labels.phase(round.number)}`;
  return totalRounds > 1 ? text.wordOf(round.number, totalRounds) : labels.modes[mode];
}

function Facts({ round }: Pick<Shown, 'round'>): VNode {
  return (
    <div class="facts" id="facts">
      {round.theme && (
        <p class="theme">
          <small>{text.theme} </small>
          {round.theme}
        </p>
      )}
      <p class={round.triesLeft === 1 ? 'tries last' : 'tries'}>
        <span class="hearts" aria-hidden="true">
          {Array.from({ length: round.tries }, (_, index) => (
            <svg viewBox="0 0 20 20" class={index < round.triesLeft ? 'full' : ''} aria-hidden="true">
              <path d="M10 17C-3 8 5-1 10 6c5-7 13 2 0 11z" />
            </svg>
          ))}
        </span>
        {text.triesLeft(round.triesLeft)}
      </p>
      <p class="used">
        <small>{text.usedLetters} </small>
        {round.guessed.map((letter) => [round.misses.includes(letter) ? <s>{letter}</s> : letter, ' '])}
      </p>
    </div>
  );
}

export function Board({ session, gentle, notice, onLeave, ending, children }: BoardProps): VNode {
  const state = useStore(session);
  const { match, last } = state;
  const { round } = match;
  const playing = round.status === 'playing';

  // The button that had focus goes away with a new word, and with a clue.
  const word = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (playing && document.activeElement === document.body) word.current?.focus({ preventScroll: true });
  }, [round.number, round.clueAvailable]);

  useEffect(() => {
    if (last && settings.get().sound)
      import('./sound.ts').then(({ playSound }) => playSound(playing ? last.outcome : round.status));
  }, [last]);

  return (
    <main
      class={`board ${round.status} ${match.endReason ? 'over' : ''}`}
      ref={useArrival(labels.modes[match.mode])}
    >
      <header>
        <button type="button" class="back" onClick={onLeave}>
          {text.leave}
        </button>
        <h1 tabIndex={-1} aria-describedby="puzzle facts">
          {titleOf(match)}
        </h1>
        <p class="score">{match.difficulty && labels.points(match.score)}</p>
      </header>
      <Picture {...round} gentle={gentle} key={round.number} />
      <Facts round={round} />
      <div class="puzzle" id="puzzle">
        <Word round={round} element={word} key={round.number} />
        {round.clue && <p class="clue">{text.clue(round.clue)}</p>}
      </div>
      <Feedback state={state} notice={notice} />
      {playing ? (
        <div class="controls guarded">
          <Keyboard session={session} />
          <Tools session={session} />
        </div>
      ) : (
        <Verdict session={session}>{ending}</Verdict>
      )}
      {children}
    </main>
  );
}
