import type { VNode } from 'preact';
import { to } from '../core/route.ts';
import { Field, Form } from '../forms/form.tsx';
import * as formText from '../forms/messages.ts';
import { typedPuzzle } from '../forms/typed.ts';
import { PlayingAs } from '../players/playing-as.tsx';
import * as otherLabels from '../ui/other-labels.ts';
import { Screen } from '../ui/screen.tsx';
import * as text from './messages.ts';
import { usePublish } from './publish.ts';

export function Friend(): VNode {
  const publish = usePublish();

  function create(field: (name: string) => string): Promise<void> {
    const { word, clue } = typedPuzzle(field('word'), field('clue'));
    return publish({ words: [{ word, clue }] });
  }

  return (
    <Screen title={otherLabels.challengeFriend} back={to('amigos')}>
      <PlayingAs />
      <Form submit={text.createLink} onSubmit={create}>
        <Field name="word" label={text.secretWord} autocapitalize="none" arrive />
        <Field name="clue" label={formText.optionalClue} />
      </Form>
      <a class="link" href={to('turma')}>
        {text.wholeList}
      </a>
    </Screen>
  );
}
