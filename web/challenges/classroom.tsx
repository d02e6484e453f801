import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { LIMITS } from '../../shared/limits.ts';
import { readWordText } from '../../shared/words/read.ts';
import type { Reading } from '../../shared/words/word-list.ts';
import { currentPlayer, ensurePlayer, type Player } from '../core/device.ts';
import { to } from '../core/route.ts';
import { Field, Form, Toggle } from '../forms/form.tsx';
import { TriesOptions } from '../forms/tries-options.tsx';
import { PlayingAs } from '../players/playing-as.tsx';
import { PlayerPicker } from '../players/who-is-playing.tsx';
import { Changing } from '../ui/changing.tsx';
import { Screen } from '../ui/screen.tsx';
import { BLANK_DRAFT, type Draft, drafts } from './kept.ts';
import { ListInput } from './list-input.tsx';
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

export default function Classroom(): VNode {
  // A newcomer becomes a player at the first keystroke, and a line about it would move the form.
  const [author, setAuthor] = useState(currentPlayer);
  const [opened, setOpened] = useState(drafts(author).get);
  const [draft, setDraft] = useState(opened);
  const [switching, setSwitching] = useState(false);
  const { list, title, tries, gentle, shuffle } = draft;
  const reading = useMemo(() => readList(list), [list]);
  const publish = usePublish();

  function edit(change: Partial<Draft>): void {
    const changed = { ...draft, ...change };
    drafts(author ?? ensurePlayer()).set(changed);
    setDraft(changed);
  }

  /** What was typed just now goes with whoever typed it, and does not stay with the player whose form it was. */
  function handTo(player: Player): void {
    setSwitching(false);
    if (player.id === author?.id) return;
    const theirs = drafts(player).get();
    const next = draft === opened ? theirs : { ...draft, list: `${theirs.list}\n${list}`.trim() };
    drafts(author).set(opened);
    drafts(player).set(next);
    setAuthor(player);
    setOpened(theirs);
    setDraft(next);
  }

  async function create(): Promise<void> {
    if (!reading) throw new Error(text.emptyList);
    if (reading.problems.length > 0) throw new Error(text.fixList);
    const words = reading.words.map(({ word, clue }) => ({ word, clue }));
    await publish({ title, tries, drawing: gentle ? 'balloons' : 'gallows', shuffle, words });
    drafts(author ?? currentPlayer()).set(BLANK_DRAFT);
  }

  if (switching) return <PlayerPicker back={null} onPicked={handTo} />;
  return (
    <Screen title={text.classroom} back={to('professores')}>
      {author && <PlayingAs onSwitch={() => setSwitching(true)} />}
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
