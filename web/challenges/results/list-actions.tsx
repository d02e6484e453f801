import type { VNode } from 'preact';
import { to } from '../../core/route.ts';
import { ErrorMessage } from '../../forms/error-message.tsx';
import { useAction } from '../../forms/use-action.ts';
import { openLesson } from '../../lessons/kept.ts';
import { download, toCsv } from '../../lists/csv.ts';
import { Choice } from '../../ui/choice.tsx';
import * as otherLabels from '../../ui/other-labels.ts';
import type { Draft } from '../kept.ts';
import * as text from '../messages.ts';
import { loadAsDraft } from '../revision.ts';

const openAs =
  (page: 'telao' | 'folha') =>
  ({ rows, title, tries, gentle, freeClues }: Draft): void =>
    openLesson(page, {
      title,
      tries,
      gentle,
      freeClues,
      words: rows.map(({ word, clue }) => ({ word, clue: clue || null, theme: null })),
    });

/** All that a challenge's list is still good for. */
export function ListActions({ id }: { readonly id: string }): VNode {
  const { error, run } = useAction();
  const withList = (label: string, use: (draft: Draft) => void): VNode => (
    <button type="button" class="button" onClick={() => run(async () => use((await loadAsDraft(id)).answer))}>
      {label}
    </button>
  );
  const save = ({ rows }: Draft): void =>
    download(text.listFileName(id), toCsv([text.listColumns, ...rows.map(({ word, clue }) => [word, clue])]));
  return (
    <>
      <h2>{text.theList}</h2>
      <div class="actions">
        <Choice href={to('corrigir', id)} label={text.viewAndCorrect} />
        <Choice href={to('turma', id)} label={text.anotherClass} />
        {withList(text.downloadList, save)}
        {withList(otherLabels.projector, openAs('telao'))}
        {withList(otherLabels.print, openAs('folha'))}
      </div>
      <ErrorMessage error={error} />
    </>
  );
}
