import type { ComponentChildren, VNode } from 'preact';
import { to } from '../core/route.ts';
import { site } from '../core/site.ts';
import { Choice } from '../ui/choice.tsx';
import * as otherLabels from '../ui/other-labels.ts';
import { Screen } from '../ui/screen.tsx';
import { Topics } from '../ui/topics.tsx';
import * as text from './messages.ts';

/** `children` follow the explanation of how to erase. */
export function Notice({ children }: { readonly children?: ComponentChildren }): VNode {
  return (
    <>
      <p>{text.summary}</p>
      <p class="note">{text.advice}</p>

      <h2>{text.whatIsKept}</h2>
      <Topics entries={text.kept} />

      <h2>{text.howToErase}</h2>
      <p>{text.erasing}</p>
      {children}
      <p>{text.delays}</p>

      <h2>{text.whoIsResponsible}</h2>
      <p>{text.ownerAccess}</p>
      <p class="note">
        {site.contact ? text.contact : text.noContact} <strong translate={false}>{site.contact}</strong>
      </p>
    </>
  );
}

export default function Privacy(): VNode {
  return (
    <Screen title={otherLabels.privacy} back={to('mais')}>
      <Notice>
        <Choice href={to('ajustes')} label={otherLabels.settings} />
      </Notice>
    </Screen>
  );
}
