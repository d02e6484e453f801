import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { LIMITS } from '../../shared/limits.ts';
import { PROBLEMS } from '../../shared/words/messages.ts';
import { readWordText } from '../../shared/words/read.ts';
import type { Reading } from '../../shared/words/word-list.ts';
import { currentPlayer, ensurePlayer } from '../core/device.ts';
import { to } from '../core/route.ts';
import { ErrorMessage } from '../forms/error-message.tsx';
import { Field, Form, Toggle } from '../forms/form.tsx';
import { TriesOptions } from '../forms/tries-options.tsx';
import { useAction } from '../forms/use-action.ts';
import { PlayingAs } from '../players/playing-as.tsx';
import { Changing } from '../ui/changing.tsx';
import { downloadFailure } from '../ui/lazy.tsx';
import { Screen } from '../ui/screen.tsx';
import { BLANK_DRAFT, type Draft, drafts } from './kept.ts';
import { ListPreview } from './list-preview.tsx';
import * as text from './messages.ts';
import { usePublish } from './publish.ts';

function readList(list: string): Reading | null {
  if (!list.trim()) return null;
  const reading = readWordText(list);
  const first = reading.words[LIMITS.challengeWords];
  return first
    ? { ...reading, problems: [...reading.problems, { line: null, message: text.tooManyWords }] }
    : reading;
}

async function textOf(file: File): Promise<string> {
  if (file.size > LIMITS.wordFileBytes) throw new Error(PROBLEMS.tooLarge);
  const { decode } = await import('../../shared/words/decode.ts').catch(() => {
    throw downloadFailure();
  });
  const list = decode(new Uint8Array(await file.arrayBuffer()));
  if (list === null) throw new Error(PROBLEMS.notText);
  return list;
}

interface ListInputProps {
  readonly list: string;
  readonly onChange: (list: string) => void;
}

/** A file goes into the text box, where its problems can be mended. */
function ListInput({ list, onChange }: ListInputProps): VNode {
  const { error, run, clearError } = useAction();
  return (
    <>
      <div class="field">
        <label for="list">{text.list}</label>
        <textarea
          id="list"
          rows={7}
          value={list}
          placeholder={text.listExample}
          aria-describedby="list-hint"
          autocapitalize="none"
          onInput={(event) => {
            clearError();
            onChange(event.currentTarget.value);
          }}
        />
        <small id="list-hint">{text.listHint}</small>
      </div>
      <label class="button file">
        {text.pickFile}
        <input
          type="file"
          class="unseen"
          accept=".csv,.tsv,.txt,text/csv,text/plain"
          onChange={({ currentTarget: input }) => {
            const file = input.files?.[0];
            if (file) run(() => textOf(file).then(onChange));
            // So that the same file, once mended, can be picked again.
            input.value = '';
          }}
        />
      </label>
      <ErrorMessage error={error} />
    </>
  );
}

export default function Classroom(): VNode {
  // A newcomer becomes a player at the first keystroke, and a line about it would move the form.
  const [author] = useState(currentPlayer);
  const [draft, setDraft] = useState(drafts(author).get);
  const { list, title, tries, gentle, shuffle } = draft;
  const reading = useMemo(() => readList(list), [list]);
  const publish = usePublish();

  function edit(change: Partial<Draft>): void {
    const changed = { ...draft, ...change };
    drafts(author ?? ensurePlayer()).set(changed);
    setDraft(changed);
  }

  async function create(): Promise<void> {
    if (!reading) throw new Error(text.emptyList);
    if (reading.problems.length > 0) throw new Error(text.fixList);
    const words = reading.words.map(({ word, clue }) => ({ word, clue }));
    await publish({ title, tries, drawing: gentle ? 'balloons' : 'gallows', shuffle, words });
    drafts(author ?? currentPlayer()).set(BLANK_DRAFT);
  }

  return (
    <Screen title={text.classroom} back={to('professores')}>
      {author && <PlayingAs />}
      <Form submit={text.create} onSubmit={create}>
        <ListInput list={list} onChange={(list) => edit({ list })} />
        <p class="summary" role="status">
          {reading && <Changing>{text.listSummary(reading.words.length, reading.problems.length)}</Changing>}
        </p>
        {reading && <ListPreview {...reading} />}
        <Field
          label={text.title}
          value={title}
          onInput={(event) => edit({ title: event.currentTarget.value })}
        />
        <TriesOptions value={tries} onChange={(tries) => edit({ tries })} />
        <div>
          <Toggle label={text.gentle} checked={gentle} onChange={(gentle) => edit({ gentle })} />
          <Toggle label={text.shuffle} checked={shuffle} onChange={(shuffle) => edit({ shuffle })} />
        </div>
      </Form>
    </Screen>
  );
}
