import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { currentPlayer, isShared } from '../../core/device.ts';
import { redirect, to } from '../../core/route.ts';
import { PlayingAs } from '../../players/playing-as.tsx';
import { Choice } from '../../ui/choice.tsx';
import * as labels from '../../ui/labels.ts';
import { Screen } from '../../ui/screen.tsx';
import * as text from './messages.ts';

export default function MissingMatch({ id }: { readonly id: string }): VNode {
  // A pupil's match goes when its challenge does, and the challenge's page says so.
  useLayoutEffect(() => {
    const seat = currentPlayer()?.seats.find(({ matchId }) => matchId === id);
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
