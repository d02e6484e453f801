import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { BodyOf, RankingEntry } from '../../shared/api/client.ts';
import { Dialog } from '../forms/dialog.tsx';
import { Form } from '../forms/form.tsx';
import * as formText from '../forms/messages.ts';
import { Select } from '../forms/select.tsx';
import * as text from './messages.ts';
import { sendReport } from './send.ts';

interface ReportProps {
  readonly label: string;
  /** Whatever it throws is shown. */
  readonly subject: () => BodyOf<'report'>;
  readonly children: ComponentChildren;
}

function Report({ label, subject, children }: ReportProps): VNode {
  const [step, setStep] = useState<'closed' | 'asking' | 'sent'>('closed');
  const close = (): void => setStep('closed');
  async function send(): Promise<void> {
    await sendReport(subject());
    setStep('sent');
  }
  return (
    <>
      <button type="button" class="link" onClick={() => setStep('asking')}>
        {label}
      </button>
      {step === 'asking' && (
        <Dialog title={label} onClose={close}>
          <Form submit={text.send} onSubmit={send}>
            {children}
            <p>{text.whatHappens}</p>
          </Form>
        </Dialog>
      )}
      {step === 'sent' && (
        <Dialog title={text.thanks} close={formText.close} onClose={close}>
          <p>{text.whatHappens}</p>
        </Dialog>
      )}
    </>
  );
}

export function ReportName({ entries }: { readonly entries: readonly RankingEntry[] }): VNode | null {
  const [entryId, setEntryId] = useState('');
  if (entries.length === 0) return null;
  function subject(): BodyOf<'report'> {
    if (!entryId) throw new Error(text.noneChosen);
    return { entryId };
  }
  const names = entries.map(({ id, position, name }) => [id, `#${position} ${name}`] as const);
  return (
    <Report label={text.reportName} subject={subject}>
      <Select
        label={text.whichName}
        value={entryId}
        options={[['', text.chooseName], ...names]}
        onChange={setEntryId}
      />
    </Report>
  );
}

export const ReportChallenge = ({ id }: { readonly id: string }): VNode => (
  <Report label={text.reportChallenge} subject={() => ({ challengeId: id })}>
    <p>{text.whyChallenge}</p>
  </Report>
);
