import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { ApiError } from '../../shared/api/client.ts';
import { MODE_RULES } from '../../shared/engine/modes.ts';
import { LIMITS } from '../../shared/limits.ts';
import { PROBLEMS } from '../../shared/words/messages.ts';
import { readWordText } from '../../shared/words/read.ts';
import type { Reading } from '../../shared/words/word-list.ts';
import { to } from '../core/route.ts';
import { useStore } from '../core/store.ts';
import { stored } from '../core/stored.ts';
import { Field, Form, Toggle } from '../forms/form.tsx';
import { TriesOptions } from '../forms/tries-options.tsx';
import { useAction } from '../forms/use-action.ts';
import { Screen } from '../ui/screen.tsx';
import { ListPreview } from './list-preview.tsx';
import * as text from './messages.ts';
import { usePublish } from './publish.ts';

const BLANK = { list: '', title: '', tries: MODE_RULES.challenge.tries, gentle: false, shuffle: false };

/** A form half filled survives a reload or a stray Back. */
const draft = stored({ area: 'sessionStorage', name: 'draft', initial: BLANK });

const edit = (change: Partial<typeof BLANK>): void => draft.set({ ...draft.get(), ...change });

function readList(list: string): Reading | null {
  if (!list.trim()) return null;
  const reading = readWordText(list);
  const first = reading.words[LIMITS.challengeWords];
  return first
    ? { ...reading, problems: [...reading.problems, { line: null, message: text.tooManyWords }] }
    : reading;
}

/** A file goes into the text box, where its problems can be mended. */
async function openFile(file: File): Promise<void> {
  if (file.size > LIMITS.wordFileBytes) throw new Error(PROBLEMS.tooLarge);
  const { decode } = await import('../../shared/words/decode.ts').catch(() => {
    throw ApiError.transport('unreachable');
  });
  const list = decode(new Uint8Array(await file.arrayBuffer()));
  if (list === null) throw new Error(PROBLEMS.notText);
  edit({ list });
}

function ListInput({ list }: { readonly list: string }): VNode {
  const { error, run } = useAction();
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
          onInput={(event) => edit({ list: event.currentTarget.value })}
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
            if (file) run(() => openFile(file));
            // So that the same file, once mended, can be picked again.
            input.value = '';
          }}
        />
      </label>
      {error && (
        <p class="error" role="alert">
          {error}
        </p>
      )}
    </>
  );
}

export default function Classroom(): VNode {
  const { list, title, tries, gentle, shuffle } = useStore(draft);
  const reading = useMemo(() => readList(list), [list]);
  const publish = usePublish();

  async function create(): Promise<void> {
    if (!reading) throw new Error(text.emptyList);
    if (reading.problems.length > 0) throw new Error(text.fixList);
    const words = reading.words.map(({ word, clue }) => ({ word, clue }));
    await publish({ title, tries, drawing: gentle ? 'balloons' : 'gallows', shuffle, words });
    draft.set(BLANK);
  }

  return (
    <Screen title={text.classroom} back={to('professores')}>
      <Form submit={text.create} onSubmit={create}>
        <ListInput list={list} />
        <p class="summary" role="status">
          {reading && text.listSummary(reading.words.length, reading.problems.length)}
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
