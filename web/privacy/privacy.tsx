import type { VNode } from 'preact';
import { type Page, type PageProps, to } from '../core/route.ts';
import { site } from '../core/site.ts';
import { Choice } from '../ui/choice.tsx';
import * as otherLabels from '../ui/other-labels.ts';
import { Screen } from '../ui/screen.tsx';
import { Topics } from '../ui/topics.tsx';
import * as text from './messages.ts';

/** `privacidade/PATH` leads back to `PATH`. */
export default function Privacy({ params: [page = 'mais', ...params] }: PageProps): VNode {
  return (
    <Screen title={otherLabels.privacy} back={to(page as Page, ...params)}>
      <p>{text.summary}</p>
      <p class="note">{text.advice}</p>

      <h2>{text.whatIsKept}</h2>
      <Topics entries={text.kept} />

      <h2>{text.howToErase}</h2>
      <p>{text.erasing}</p>
      <Choice href={to('ajustes')} label={otherLabels.settings} />
      <p>{text.delays}</p>

      <h2>{text.whoIsResponsible}</h2>
      <p>{text.ownerAccess}</p>
      <p class="note">
        {site.contact ? text.contact : text.noContact} <strong translate={false}>{site.contact}</strong>
      </p>
    </Screen>
  );
}
