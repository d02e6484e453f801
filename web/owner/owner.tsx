import './owner.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { findCode, KEY_LENGTH } from '../../shared/api/codes.ts';
import { hasCode } from '../core/api.ts';
import { moderationApi } from '../core/other-api.ts';
import { type PageProps, redirect, to } from '../core/route.ts';
import { useLoad } from '../core/use-load.ts';
import { ErrorMessage } from '../forms/error-message.tsx';
import { Field, Form, Toggle } from '../forms/form.tsx';
import { Changing } from '../ui/changing.tsx';
import * as otherLabels from '../ui/other-labels.ts';
import { Screen } from '../ui/screen.tsx';
import { Waiting } from '../ui/waiting.tsx';
import { FindChallenge } from './challenge.tsx';
import { Entries } from './entries.tsx';
import { isOwnerRemembered, keepOwnerKey, keptOwnerKey } from './kept.ts';
import * as text from './messages.ts';
import type { Moderator } from './moderator.ts';
import { ReportList } from './reports.tsx';
import { UsageCharts } from './usage.tsx';

function KeyForm({
  refused,
  onKey,
}: {
  readonly refused: boolean;
  readonly onKey: (key: string) => void;
}): VNode {
  function enter(field: (name: string) => string): void {
    const key = findCode(field('key'), KEY_LENGTH);
    if (!key) throw new Error(text.badKey);
    onKey(key);
  }
  return (
    <Form submit={text.enter} onSubmit={enter}>
      <ErrorMessage error={refused ? text.refusedKey : null} />
      <Field name="key" label={text.ownerKey} hint={text.keyHint} masked />
    </Form>
  );
}

function Keeping({ ownerKey }: { readonly ownerKey: string }): VNode {
  const [remembered, setRemembered] = useState(isOwnerRemembered);
  // Only once it has worked, so that a bad link never takes the place of a good key.
  useLayoutEffect(() => keepOwnerKey(ownerKey, remembered), [remembered]);
  function leave(): void {
    keepOwnerKey(null, false);
    redirect(to());
  }
  return (
    <>
      <Toggle label={text.remember} checked={remembered} onChange={setRemembered} />
      <button type="button" class="button" onClick={leave}>
        {text.leave}
      </button>
    </>
  );
}

function Overview({
  ownerKey: key,
  onKey,
}: {
  readonly ownerKey: string;
  readonly onKey: (key: string) => void;
}): VNode {
  const { value, ...load } = useLoad(() =>
    Promise.all([
      moderationApi.listReports({ key }),
      moderationApi.getUsage({ key }),
      moderationApi.listEntries({ key }),
    ]),
  );
  const [notice, setNotice] = useState('');
  if (hasCode(load.error, 'unknown-key')) return <KeyForm refused onKey={onKey} />;
  if (!value) return <Waiting {...load} />;

  const [reports, usage, boards] = value;
  const moderator: Moderator = {
    key,
    async act(work, success) {
      setNotice('');
      // Also after a failure: the key may have been replaced.
      await work.finally(load.retry);
      setNotice(success);
    },
  };
  return (
    <div class="owner">
      <div class="stack">
        <ReportList reports={reports} moderator={moderator} />
        <UsageCharts {...usage} />
      </div>
      <div class="stack">
        <Entries boards={boards} moderator={moderator} />
        <FindChallenge moderator={moderator} />
        <Keeping ownerKey={key} />
      </div>
      <p class="outcome" role="status">
        {(load.error || notice) && <Changing>{load.error?.message ?? notice}</Changing>}
      </p>
    </div>
  );
}

/** `admin/KEY`, from `forca admin key`. The key is after the "#", so no request's address holds it. */
export default function Owner({ params: [linked] }: PageProps): VNode {
  const [tried, setTried] = useState({ key: linked || keptOwnerKey(), count: 0 });
  // Out of the address bar, and of what Back returns to.
  useLayoutEffect(() => history.replaceState(null, '', to('admin')), []);
  const onKey = (key: string): void => setTried({ key, count: tried.count + 1 });
  return (
    <Screen title={otherLabels.owner} wide={!!tried.key}>
      {tried.key ? (
        <Overview key={tried.count} ownerKey={tried.key} onKey={onKey} />
      ) : (
        <KeyForm refused={false} onKey={onKey} />
      )}
      {linked && <small>{text.history}</small>}
    </Screen>
  );
}
