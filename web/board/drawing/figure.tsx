import type { VNode } from 'preact';
import type { RoundView } from '../../../shared/engine/view.ts';

export type PictureProps = Pick<RoundView, 'status' | 'tries' | 'triesLeft'>;

/** A line that draws itself when it first appears. */
export function Stroke({ d, class: name }: { readonly d: string; readonly class?: string }): VNode {
  return <path d={d} class={name} pathLength={1} />;
}

const MOUTHS = {
  happy: 'M-7 5q7 12 14 0z',
  calm: 'M-6 7q6 5 12 0',
  worried: 'M-6 9q3-3 6 0t6 0',
  sad: 'M-6 11q6-6 12 0',
};

export type Mood = keyof typeof MOUTHS;

export function moodOf({ status, triesLeft }: PictureProps): Mood {
  if (status === 'playing') return triesLeft > 2 ? 'calm' : 'worried';
  return status === 'won' ? 'happy' : 'sad';
}

/** The figure is drawn around the middle of its head. */
export function Head({ mood }: { readonly mood: Mood }): VNode {
  return (
    <g>
      <Stroke d="M2-18C-24-20-24 18 0 18S23-19-3-17" />
      <Stroke d="M-6-2v1M6-2v1" />
      <Stroke d="M-16-7q9-1 14-10 6 9 18 10" class="thin" />
      <Stroke d={MOUTHS[mood]} key={mood} class="thin" />
    </g>
  );
}

export const BODY = 'M0 18q2 22 0 44';

const CONFETTI = [
  'M28 44l3 7 8 1-6 5 2 8-7-4-7 4 2-8-6-5 8-1z',
  'M178 62q10-4 6 6t8 6',
  'M84 52l-5-9M92 48l1-10',
  'M176 112l2 5 6 1-4 4 1 6-5-3-5 3 1-6-4-4 6-1z',
  'M30 100q-8 4 0 8t-2 10',
  'M160 40l6-8M168 48l9-4',
];

export function Confetti(): VNode {
  return (
    <g class="confetti">
      {CONFETTI.map((d) => (
        <Stroke d={d} />
      ))}
    </g>
  );
}
