import type { VNode } from 'preact';
import { CHALLENGE_ID_LENGTH, findCode } from '../../shared/api/codes.ts';
import { challengeApi } from '../core/other-api.ts';
import { to } from '../core/route.ts';
import { useNavigate } from '../core/use-navigate.ts';
import { Field, Form } from '../forms/form.tsx';
import * as otherLabels from '../ui/other-labels.ts';
import { Screen } from '../ui/screen.tsx';
import * as text from './messages.ts';

/** Looks the challenge up first, so that a slip can be mended without typing it all again. */
async function lookUp(typed: string): Promise<string> {
  const id = findCode(typed, CHALLENGE_ID_LENGTH);
  if (!id) throw new Error(text.badCode);
  await challengeApi.getChallenge(id);
  return id;
}

export function Code(): VNode {
  const navigate = useNavigate();
  return (
    <Screen title={otherLabels.haveCode} back={to('amigos')}>
      <Form
        submit={text.enter}
        onSubmit={async (field) => navigate(to('d', await lookUp(field('code'))), 'keep')}
      >
        <Field name="code" class="code" label={text.code} autocapitalize="characters" arrive />
      </Form>
    </Screen>
  );
}
