import './ending.css';
import type { VNode } from 'preact';
import type { Match, Places } from '../../../shared/api/client.ts';
import type { BoardName } from '../../../shared/api/routes.ts';
import { api, loadMe } from '../../core/api.ts';
import { keyFor, remember } from '../../core/players.ts';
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
  readonly lastName: string;
}

function RecordForm({ match: { id }, places, lastName }: RecordFormProps): VNode {
  const navigate = useNavigate();
  async function save(field: (name: string) => string): Promise<void> {
    const key = keyFor(id);
    const { match, boards, entryId } = await api.nameRecord(id, { name: typedName(field('name')) }, { key });
    if (key) remember(key, match.record?.name ?? null);
    lastNamed.set({ boards, entryId, at: Date.now() });
    navigate(to('ranking', boardOf(match)));
  }
  const news = places.all ? text.record(places.all) : text.weekRecord(places.week ?? 0);
  return (
    <Form submit={text.saveRecord} onSubmit={save} label={news}>
      <p class="note">{news}</p>
      <Field name="name" label={text.askName} hint={text.nameIsPublic} defaultValue={lastName} />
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
        {text.total(score, wordsWon)} {!!best && text.personalBest(best)}
      </p>
      {unnamed && <RecordForm match={match} places={record} lastName={me?.name ?? ''} />}
      <div class="row">
        <Choice href={to('iniciar', difficulty)} label={text.playAgain} main={!unnamed} />
        <Choice href={to('ranking', boardOf(match))} label={text.seeRanking} />
      </div>
    </>
  );
}
