import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MODE_RULES } from '../../../shared/engine/modes.ts';
import { Board } from '../../board/board.tsx';
import { currentPlayer } from '../../core/device.ts';
import { type PageProps, redirect, reopen, to } from '../../core/route.ts';
import { Field, Form, Toggle } from '../../forms/form.tsx';
import * as formText from '../../forms/messages.ts';
import { Question } from '../../forms/question.tsx';
import { TriesOptions } from '../../forms/tries-options.tsx';
import { typedPuzzle } from '../../forms/typed.ts';
import { Choice } from '../../ui/choice.tsx';
import * as labels from '../../ui/labels.ts';
import { Screen } from '../../ui/screen.tsx';
import { type Duel, duels, hasOpenDuel } from './kept.ts';
import * as text from './messages.ts';
import { duelSession, startDuel } from './referee.ts';

function Setup(): VNode {
  const [tries, setTries] = useState(MODE_RULES.duel.tries);
  const [visible, setVisible] = useState(false);
  const [replaces] = useState(() => hasOpenDuel(currentPlayer()));

  function begin(field: (name: string) => string): void {
    startDuel(typedPuzzle(field('word'), field('clue')), tries);
    redirect(to('dois', 'jogo'));
  }

  return (
    <Screen title={labels.modes.duel} back={to('nova')}>
      {replaces && <Choice href={to('dois', 'jogo')} label={text.resume} hint={text.wouldBeReplaced} />}
      <Form submit={replaces ? text.beginAnother : text.begin} onSubmit={begin}>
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

function DuelBoard({ first }: { readonly first: Duel }): VNode {
  const [session] = useState(() => duelSession(first));
  const [asking, setAsking] = useState(false);

  // Another tab may play on, delete the match or begin another.
  useEffect(() => {
    function follow(): void {
      const kept = duels(currentPlayer()).get();
      if (kept?.id !== first.id || kept.version !== session.get().match.version) reopen();
    }
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, []);

  function discard(): void {
    duels(currentPlayer()).set(null);
    redirect(to());
  }

  const ending = (
    <>
      <Choice href={to('dois')} label={text.swap} main />
      <button type="button" class="link" onClick={discard}>
        {labels.mainMenu}
      </button>
    </>
  );
  const leave = (): void => (session.get().match.endReason ? discard() : setAsking(true));
  return (
    <Board session={session} onLeave={leave} ending={ending}>
      {asking && (
        <Question
          title={text.askLeave}
          answers={[
            { label: text.later, look: 'main', act: () => redirect(to()) },
            { label: text.end, act: discard },
          ]}
          onClose={() => setAsking(false)}
        />
      )}
    </Board>
  );
}

export function DuelScreen({ params: [stage] }: PageProps): VNode {
  const [kept] = useState(() => duels(currentPlayer()).get());
  return stage && kept ? <DuelBoard first={kept} /> : <Setup />;
}
