import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { api } from '../core/api.ts';
import { device } from '../core/players.ts';
import { useStore } from '../core/store.ts';
import { Confirm } from '../forms/confirm.tsx';
import { lastNamed } from '../ranking/fresh-boards.ts';
import * as text from './messages.ts';
import { PlayerOptions } from './player-options.tsx';

function forget(key: string): void {
  const { current, players, seats } = device.get();
  const isOthers = (holder: { readonly key: string }): boolean => holder.key !== key;
  device.set({
    current: current === key ? null : current,
    players: players.filter(isOthers),
    seats: seats.filter(isOthers),
  });
  lastNamed.set(null);
}

/** The two ways for a player to go: from this browser alone, or from the server too. */
export function Departure(): VNode {
  const { players } = useStore(device);
  const [chosen, setChosen] = useState<string | null>(null);
  const [done, setDone] = useState<string>();
  const notice = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => notice.current?.focus(), [done, players.length]);

  // On a shared computer nobody is presumed: the person asking may not be the current player.
  const key = players.length === 1 ? players[0]?.key : chosen;
  const who = players.length > 1 && (
    <PlayerOptions legend={text.whoAreYou} value={chosen} onChange={setChosen} />
  );

  async function depart(message: string, first?: (key: string) => Promise<void>): Promise<void> {
    if (!key) throw new Error(text.choosePlayer);
    await first?.(key);
    setChosen(null);
    setDone(message);
    forget(key);
  }

  return (
    <>
      {done && (
        <p class="note" tabIndex={-1} ref={notice}>
          {done}
        </p>
      )}
      {players.length > 0 && (
        <div class="stack" key={players.length}>
          <Confirm label={text.leaveComputer} confirm={text.leaveConfirm} onConfirm={() => depart(text.left)}>
            {who}
            <p>{text.leaveWarning}</p>
            <p class="code">{key}</p>
          </Confirm>
          <Confirm
            label={text.erase}
            confirm={text.eraseConfirm}
            onConfirm={() => depart(text.erased, (key) => api.eraseMe({ key }))}
          >
            {who}
            <p>{text.eraseWarning}</p>
          </Confirm>
        </div>
      )}
    </>
  );
}
