import './ending.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Match, Places } from '../../../shared/api/client.ts';
import type { BoardName } from '../../../shared/api/routes.ts';
import { api } from '../../core/api.ts';
import { currentPlayer } from '../../core/device.ts';
import { keepPublicName, loadMe } from '../../core/me.ts';
import { to } from '../../core/route.ts';
import { useLoad } from '../../core/use-load.ts';
import { useNavigate } from '../../core/use-navigate.ts';
import { Field, Form } from '../../forms/form.tsx';
import { typedName } from '../../forms/typed.ts';
import { lastNamed } from '../../ranking/fresh-boards.ts';
import { Choice } from '../../ui/choice.tsx';
import type { EndingProps } from '../mode.ts';
import * as text from './messages.ts';

const boardOf = ({ record, difficulty }: Match): BoardName =>
  difficulty && record && !record.all ? `week-${difficulty}` : 'all';

interface RecordFormProps extends EndingProps {
  readonly places: Places;
}

function RecordForm({ match: { id }, places }: RecordFormProps): VNode {
  const navigate = useNavigate();
  // Read once: a name that came later would land in the middle of what is being typed.
  const [player] = useState(currentPlayer);
  async function save(field: (name: string) => string): Promise<void> {
    const key = player?.key ?? '';
    const { match, boards, entryId } = await api.nameRecord(id, { name: typedName(field('name')) }, { key });
    if (player && match.record?.name) keepPublicName(player, match.record.name);
    lastNamed(player).set({ boards, entryId, at: Date.now() });
    navigate(to('ranking', boardOf(match)));
  }
  const news = places.all ? text.record(places.all) : text.weekRecord(places.week ?? 0);
  return (
    <Form submit={text.saveRecord} onSubmit={save} label={news}>
      <p class="note">{news}</p>
      <Field
        name="name"
        label={text.askName}
        hint={text.nameIsPublic}
        defaultValue={player?.publicName ?? player?.name ?? ''}
      />
    </Form>
  );
}

export default function SoloEnding({ match }: EndingProps): VNode {
  const { score, wordsWon, record, endReason } = match;
  const difficulty = match.difficulty ?? 'easy';
  const me = useLoad(loadMe).value;
  const best = me?.stats.best[difficulty];
  const unnamed = record?.name === null;
  return (
    <>
      <p>
        {endReason === 'completed' && `${text.noWordsLeft} `}
        {text.total(score, wordsWon)} {!!best && <span>{text.personalBest(best)}</span>}
      </p>
      {unnamed && <RecordForm match={match} places={record} />}
      <div class="row">
        <Choice href={to('iniciar', difficulty)} label={text.playAgain} main={!unnamed} />
        <Choice href={to('ranking', boardOf(match))} label={text.seeRanking} />
      </div>
    </>
  );
}
