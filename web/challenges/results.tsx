import './challenges.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Results } from '../../shared/api/client.ts';
import { api, ifPlayer, isBusy } from '../core/api.ts';
import { currentPlayer, isShared, mustAskWho } from '../core/device.ts';
import { toldApart } from '../core/namesakes.ts';
import { type PageProps, redirect, to } from '../core/route.ts';
import { useLoad } from '../core/use-load.ts';
import { useNavigate } from '../core/use-navigate.ts';
import { Confirm } from '../forms/confirm.tsx';
import { nameOf } from '../players/names.ts';
import { PlayerPicker } from '../players/who-is-playing.tsx';
import { linkTo } from '../share/link.ts';
import { Share } from '../share/share.tsx';
import { Changing } from '../ui/changing.tsx';
import { Choice } from '../ui/choice.tsx';
import { Screen } from '../ui/screen.tsx';
import { HardestWords } from './hardest-words.tsx';
import { forgetResultsKey, keepResultsKey, openResults } from './load-results.ts';
import * as text from './messages.ts';
import { resultsSheet } from './sheet.ts';
import { isGone, Unloaded } from './unloaded.tsx';

const REFRESH_MS = 5000;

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
    <div class="table">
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
                <bdi translate={false}>{name}</bdi>
              </th>
              <td>
                <Changing>{text.statuses[status]}</Changing>
              </td>
              <td translate={false}>
                {wordsWon}/{words.length}
              </td>
              <td translate={false}>{misses}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** `openedWith` is the link's key already, unless it is the author's own. */
function PrivateLink({ id, openedWith }: { readonly id: string; readonly openedWith: string }): VNode | null {
  const { value: key } = useLoad(async () => {
    if (openedWith !== currentPlayer()?.key) return openedWith;
    return (await ifPlayer(api.listChallenges))?.challenges.find((own) => own.id === id)?.resultsKey;
  });
  if (!key) return null;
  return (
    <details>
      <summary>{text.privateLink}</summary>
      <p>{text.privateLinkHint}</p>
      <Share content={linkTo('resultados', id, key)} label={text.privateLink} secret />
    </details>
  );
}

/** A link's key stays with whoever is current, who may not be the one who opened it. */
function KeptLink({ id }: { readonly id: string }): VNode | null {
  const player = currentPlayer();
  if (!player) return null;
  function forget(): void {
    forgetResultsKey(id);
    redirect(to());
  }
  return (
    <p class="note">
      {text.linkKeptFor(nameOf(player))}
      <button type="button" class="link" onClick={forget}>
        {text.forgetLink}
      </button>
    </p>
  );
}

function LiveResults({ params: [asked = '', linkedKey] }: PageProps): VNode {
  const navigate = useNavigate();
  const { value: opened, ...load } = useLoad(() => openResults(asked, linkedKey), REFRESH_MS);
  // Only once it has worked, so that a link that was cut short is never kept.
  useLayoutEffect(() => {
    if (linkedKey && opened?.key === linkedKey) keepResultsKey(asked, linkedKey);
  }, [opened?.key]);
  if (!opened || isGone(load.error)) return <Unloaded {...load} advice={text.notYours} />;

  const { results, key } = opened;
  const { challenge, players, words } = results;
  const finished = players.filter(({ status }) => status === 'finished').length;
  const remove = (): Promise<unknown> =>
    api.deleteChallenge(challenge.id, { key }).then(() => navigate(to('desafios')));
  return (
    <Screen title={text.results} back={to('desafios')}>
      <h2>{challenge.title ?? (words.length === 1 ? words[0]?.word : text.untitled)}</h2>
      <p role="status">
        <Changing>{players.length > 0 ? text.progress(players.length, finished) : text.nobodyYet}</Changing>{' '}
        <small class={load.error && 'error'}>
          <Changing>{load.error ? text.stale(isBusy(load.error)) : text.refreshes}</Changing>
        </small>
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
      {key !== currentPlayer()?.key && <KeptLink id={asked} />}
      <Choice href={to('convite', challenge.id)} label={text.showInvite} />
      <PrivateLink id={challenge.id} openedWith={key} />
      <Confirm label={text.remove} confirm={text.deleteConfirm} onConfirm={remove}>
        <p>{text.deleteWarning}</p>
      </Confirm>
    </Screen>
  );
}

/** `resultados/ID` for the author's own browser; `resultados/ID/KEY` for any other. */
export default function ResultsScreen({ params }: PageProps): VNode {
  const [id = '', linkedKey] = params;
  // Left in the address, the key would open the results for whoever pressed Back after its owner had gone.
  useLayoutEffect(() => history.replaceState(null, '', to('resultados', id)), []);
  const [asking, setAsking] = useState(mustAskWho() || (!!linkedKey && isShared()));
  return asking ? (
    <PlayerPicker back={to()} onPicked={() => setAsking(false)} />
  ) : (
    <LiveResults params={params} />
  );
}
