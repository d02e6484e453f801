import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { to } from '../core/route.ts';
import { lazy } from '../ui/lazy.tsx';
import * as otherLabels from '../ui/other-labels.ts';
import { Dialog } from './dialog.tsx';
import { Field, type FieldProps } from './form.tsx';
import * as text from './messages.ts';

const PrivacyNotice = lazy(async () => ({ default: (await import('../privacy/privacy.tsx')).Notice }));

/** It opens over the form, so that nothing typed is lost. */
function PrivacyLink(): VNode {
  const [open, setOpen] = useState(false);
  function show(event: Event): void {
    event.preventDefault();
    setOpen(true);
  }
  return (
    <>
      <a class="link" href={to('privacidade')} onClick={show}>
        {otherLabels.privacy}
      </a>
      {open && (
        <Dialog title={otherLabels.privacy} close={text.close} onClose={() => setOpen(false)}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <div class="stack notice" tabIndex={0} data-arrive>
            <PrivacyNotice />
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Wherever a name is asked, the privacy page is one tap away. */
export const NameField = (props: FieldProps): VNode => (
  <Field {...props} name="name" aside={<PrivacyLink />} />
);
