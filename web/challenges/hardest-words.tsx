import type { VNode } from 'preact';
import type { WordResult } from '../../shared/api/client.ts';
import * as text from './messages.ts';

const SHOWN = 5;

const lostShare = ({ played, won }: WordResult): number => 1 - won / played;

/** Bars of the share of players who lost each word; wrong letters break a tie. */
export function HardestWords({ words }: { readonly words: readonly WordResult[] }): VNode | null {
  const hardest = words
    .filter(({ played, won, misses }) => misses > 0 || won < played)
    .sort((a, b) => lostShare(b) - lostShare(a) || b.misses / b.played - a.misses / a.played)
    .slice(0, SHOWN);
  if (hardest.length === 0) return null;
  return (
    <>
      <h2>{text.hardest}</h2>
      <ol class="chart">
        {hardest.map((result) => (
          <li key={JSON.stringify(result)}>
            <strong translate={false}>{result.word}</strong>
            <span class="bar" style={{ '--share': lostShare(result) }} />
            <small>
              {' '}
              {text.lostBy(result.played - result.won, result.played)}, {text.wrongLetters(result.misses)}
            </small>
          </li>
        ))}
      </ol>
    </>
  );
}
