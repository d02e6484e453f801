import './challenges.css';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Results } from '../../shared/api/client.ts';
import { api, ifPlayer } from '../core/api.ts';
import { toldApart } from '../core/namesakes.ts';
import { device } from '../core/players.ts';
import { absolute, type PageProps, redirect, to } from '../core/route.ts';
import { stored } from '../core/stored.ts';
import { useLoad } from '../core/use-load.ts';
import { Confirm } from '../forms/confirm.tsx';
import { Share } from '../share/share.tsx';
import { Choice } from '../ui/choice.tsx';
import { Screen } from '../ui/screen.tsx';
import { HardestWords } from './hardest-words.tsx';
import * as text from './messages.ts';
import { resultsSheet } from './sheet.ts';
import { isGone, Unloaded } from './unloaded.tsx';

const REFRESH_MS = 5000;

/** Kept by the tab, so that the way back from the invitation needs no key in a projected address. */
const resultsKeys = stored<Record<string, string>>({ area: 'sessionStorage', name: 'results', initial: {} });

function download(results: Results): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([resultsSheet(results)], { type: 'text/csv;charset=utf-8' }));
  link.download = text.fileName(results.challenge.id);
  link.click();
  // Safari reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function Players({ players, words }: Results): VNode {
  return (
    <table class="players">
      <thead>
        <tr>
          {Object.values(text.columns).map((column) => (
            <th scope="col">{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {toldApart(players).map(({ id, name, status, wordsWon, misses }) => (
          <tr key={id}>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            <td>{text.statuses[status]}</td>
            <td>
              {wordsWon}/{words.length}
            </td>
            <td>{misses}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function PrivateLink({ id, linkedKey }: { readonly id: string; readonly linkedKey?: string }): VNode | null {
  const { value: key } = useLoad(
    async () =>
      linkedKey ?? (await ifPlayer(api.listChallenges))?.challenges.find((own) => own.id === id)?.resultsKey,
  );
  if (!key) return null;
  return (
    <details>
      <summary>{text.privateLink}</summary>
      <p>{text.privateLinkHint}</p>
      <Share content={absolute(to('resultados', id, key))} label={text.privateLink} secret />
    </details>
  );
}

/** `resultados/ID` for the author's own browser; `resultados/ID/KEY` for any other. */
export default function ResultsScreen({ params: [asked = '', inAddress] }: PageProps): VNode {
  const linkedKey = inAddress ?? resultsKeys.get()[asked];
  useLayoutEffect(() => {
    if (inAddress) resultsKeys.set({ ...resultsKeys.get(), [asked]: inAddress });
  }, []);
  const author = { key: linkedKey ?? device.get().current ?? undefined };
  const { value: results, ...load } = useLoad(() => api.getResults(asked, author), REFRESH_MS);
  if (!results || isGone(load.error)) return <Unloaded {...load} advice={text.notYours} />;

  const { challenge, players, words } = results;
  const finished = players.filter(({ status }) => status === 'finished').length;
  const remove = (): Promise<void> =>
    api.deleteChallenge(challenge.id, author).then(() => redirect(to('desafios')));
  return (
    <Screen title={text.results} back={to('desafios')}>
      <h2>{challenge.title ?? (words.length === 1 ? words[0]?.word : text.untitled)}</h2>
      <p role="status">
        {players.length > 0 ? text.progress(players.length, finished) : text.nobodyYet}{' '}
        <small class={load.error && 'error'}>{load.error ? text.stale : text.refreshes}</small>
      </p>
      {players.length > 0 && (
        <>
          <Players {...results} />
          {words.length > 1 && <HardestWords words={words} />}
          <button type="button" class="button main" onClick={() => download(results)}>
            {text.download}
          </button>
        </>
      )}
      <Choice href={to('convite', challenge.id)} label={text.showInvite} />
      <PrivateLink id={challenge.id} linkedKey={linkedKey} />
      <Confirm label={text.remove} confirm={text.deleteConfirm} onConfirm={remove}>
        <p>{text.deleteWarning}</p>
      </Confirm>
    </Screen>
  );
}
