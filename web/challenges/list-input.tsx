import type { VNode } from 'preact';
import { LIMITS } from '../../shared/limits.ts';
import { PROBLEMS } from '../../shared/words/messages.ts';
import { ErrorMessage } from '../forms/error-message.tsx';
import { useAction } from '../forms/use-action.ts';
import { downloadFailure } from '../ui/lazy.tsx';
import * as text from './messages.ts';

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
export function ListInput({ list, onChange }: ListInputProps): VNode {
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
