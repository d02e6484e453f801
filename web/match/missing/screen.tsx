import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { device, isShared } from '../../core/device.ts';
import { redirect, to } from '../../core/route.ts';
import { PlayingAs } from '../../players/playing-as.tsx';
import { Choice } from '../../ui/choice.tsx';
import * as labels from '../../ui/labels.ts';
import { Screen } from '../../ui/screen.tsx';
import * as text from './messages.ts';

export default function MissingMatch({ id }: { readonly id: string }): VNode {
  // The challenge's page says if it was deleted, or else offers the match to the pupil whose it is.
  useLayoutEffect(() => {
    const seat = device
      .get()
      .players.flatMap(({ seats }) => seats)
      .find(({ matchId }) => matchId === id);
    if (seat) redirect(to('d', seat.challengeId));
  }, []);
  return (
    <Screen title={text.notFound}>
      <p>{isShared() ? text.goneOrOthers : text.gone}</p>
      {isShared() && <PlayingAs />}
      <Choice href={to('nova')} label={labels.startNew} main />
    </Screen>
  );
}
