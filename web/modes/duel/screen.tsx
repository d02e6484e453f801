import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MODE_RULES } from '../../../shared/engine/modes.ts';
import { Board } from '../../board/board.tsx';
import { type PageProps, redirect, to } from '../../core/route.ts';
import { Field, Form, Toggle } from '../../forms/form.tsx';
import * as formText from '../../forms/messages.ts';
import { TriesOptions } from '../../forms/tries-options.tsx';
import { typedPuzzle } from '../../forms/typed.ts';
import { Choice } from '../../ui/choice.tsx';
import * as labels from '../../ui/labels.ts';
import { Screen } from '../../ui/screen.tsx';
import * as text from './messages.ts';
import { type Duel, duel, duelSession, startDuel } from './referee.ts';

function Setup(): VNode {
  const [tries, setTries] = useState(MODE_RULES.duel.tries);
  const [visible, setVisible] = useState(false);

  function begin(field: (name: string) => string): void {
    startDuel(typedPuzzle(field('word'), field('clue')), tries);
    redirect(to('dois', 'jogo'));
  }

  return (
    <Screen title={labels.modes.duel} back={to('nova')}>
      <Form submit={text.begin} onSubmit={begin}>
        <Field
          name="word"
          label={text.duelPrompt}
          hint={text.duelPrivacy}
          masked={!visible}
          autocapitalize="none"
          arrive
        />
        <Toggle label={text.showWord} checked={visible} onChange={setVisible} />
        <Field name="clue" label={formText.optionalClue} />
        <TriesOptions value={tries} onChange={setTries} />
      </Form>
    </Screen>
  );
}

function leave(): void {
  duel.set(null);
  redirect(to());
}

function DuelBoard({ first }: { readonly first: Duel }): VNode {
  const [session] = useState(() => duelSession(first));
  const ending = (
    <>
      <Choice href={to('dois')} label={text.swap} main />
      <button type="button" class="link" onClick={leave}>
        {labels.mainMenu}
      </button>
    </>
  );
  return <Board session={session} onLeave={leave} ending={ending} />;
}

export function DuelScreen({ params: [stage] }: PageProps): VNode {
  const current = duel.get();
  return stage && current ? <DuelBoard first={current} /> : <Setup />;
}
