import type { VNode } from 'preact';
import { to } from '../core/route.ts';
import { keptOwnerKey } from '../owner/kept.ts';
import { Choice } from '../ui/choice.tsx';
import * as labels from '../ui/labels.ts';
import * as otherLabels from '../ui/other-labels.ts';
import { Screen } from '../ui/screen.tsx';

export function More(): VNode {
  return (
    <Screen title={labels.more}>
      <Choice href={to('ajuda')} label={otherLabels.help} />
      <Choice href={to('estatisticas')} label={otherLabels.stats} />
      <Choice href={to('ajustes')} label={otherLabels.settings} />
      <Choice href={to('professores')} label={otherLabels.forTeachers} />
      <Choice href={to('privacidade')} label={otherLabels.privacy} />
      {keptOwnerKey() && <Choice href={to('admin')} label={otherLabels.owner} />}
    </Screen>
  );
}
