import type { VNode } from 'preact';
import { partsDrawn } from '../../../shared/figure.ts';
import { BODY, Confetti, Head, moodOf, type PictureProps, Stroke } from './figure.tsx';

const LIMBS = [BODY, 'M0 28q-12 8-22 22', 'M1 28q12 8 22 22', 'M0 62q-8 16-17 32h-6', 'M0 62q9 16 17 32h6'];
const CHEERING = [BODY, 'M0 32q-18-2-30-24M1 32q18-2 30-24', 'M0 62q-10 14-19 30l-6-2M0 62q11 14 19 30l6-2'];

const FRAME = ['M49 187q3-88 1-174', 'M33 187l17-22 17 22', 'M42 16q46-3 94-1', 'M51 46l30-31'];

export function Gallows(round: PictureProps): VNode {
  const won = round.status === 'won';
  // With ten tries, the first four misses build the gallows.
  const unbuilt = round.tries > 6 && !won ? FRAME.length : 0;
  const parts = partsDrawn(round, unbuilt + LIMBS.length + 1) - unbuilt;
  return (
    <svg class="drawing" viewBox="10 8 182 186" aria-hidden="true">
      <Stroke d="M12 188q90-4 176 0M20 187l-3-8m8 8 2-9M172 187l2-8m3 8 6-6" class="ground" />
      {FRAME.slice(0, FRAME.length + parts).map((d) => (
        <Stroke d={d} />
      ))}
      {parts >= 0 && <Stroke d={won ? 'M126 15q3 10-2 18' : 'M126 15v27'} class="thin" />}
      {won && <Confetti />}
      <g transform={`translate(126 ${won ? 93 : 60})`}>
        <g class="figure" key={won}>
          {(won || parts > 0) && <Head mood={moodOf(round)} />}
          {(won ? CHEERING : LIMBS.slice(0, Math.max(0, parts - 1))).map((d) => (
            <Stroke d={d} />
          ))}
        </g>
      </g>
    </svg>
  );
}
