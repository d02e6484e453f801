import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Challenge } from '../../shared/api/client.ts';
import { api } from '../core/api.ts';
import { toldApart } from '../core/namesakes.ts';
import { device } from '../core/players.ts';
import { type PageProps, to } from '../core/route.ts';
import { useStore } from '../core/store.ts';
import { useLoad } from '../core/use-load.ts';
import { useNavigate } from '../core/use-navigate.ts';
import { Field, Form } from '../forms/form.tsx';
import { typedName } from '../forms/typed.ts';
import { Choice } from '../ui/choice.tsx';
import { Screen } from '../ui/screen.tsx';
import { createJoiner, seatsAt } from './joining.ts';
import * as text from './messages.ts';
import { Unloaded } from './unloaded.tsx';

function WhoIsPlaying({ challenge }: { readonly challenge: Challenge }): VNode {
  useStore(device);
  const [joinChallenge] = useState(createJoiner);
  const navigate = useNavigate();
  const seats = seatsAt(challenge.id);

  async function join(field: (name: string) => string): Promise<void> {
    const { matchId } = await joinChallenge(challenge, typedName(field('name')));
    navigate(to('partida', matchId), 'keep');
  }

  return (
    <Screen title={text.whoIsPlaying}>
      <p class="note">
        <strong>{challenge.title ?? text.challenged}</strong>
        <small>{text.size(challenge.totalRounds, challenge.tries)}</small>
      </p>
      {toldApart(seats).map(({ matchId, name }) => (
        <Choice href={to('partida', matchId)} label={text.continueAs(name)} />
      ))}
      <Form submit={text.play} onSubmit={join}>
        <Field
          name="name"
          label={seats.length > 0 ? text.newNickname : text.nickname}
          hint={text.nicknameHint}
        />
      </Form>
    </Screen>
  );
}

export function Join({ params: [asked = ''] }: PageProps): VNode {
  // A link at the end of a sentence often takes the full stop with it.
  const { value: challenge, ...load } = useLoad(() => api.getChallenge(asked.replace(/\W+$/, '')));
  return challenge ? <WhoIsPlaying challenge={challenge} /> : <Unloaded {...load} />;
}
