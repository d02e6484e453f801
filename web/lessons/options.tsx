import type { VNode } from 'preact';
import { CHALLENGE_TRIES } from '../../shared/engine/modes.ts';
import { Toggle } from '../forms/form.tsx';
import { TriesOptions } from '../forms/tries-options.tsx';
import type { Lesson } from './kept.ts';
import * as text from './messages.ts';

export type LessonRules = Pick<Lesson, 'tries' | 'gentle' | 'freeClues'>;

export function RuleOptions({
  tries,
  gentle,
  freeClues,
  onChange,
}: LessonRules & { readonly onChange: (change: Partial<LessonRules>) => void }): VNode {
  return (
    <div>
      <TriesOptions choices={CHALLENGE_TRIES} value={tries} onChange={(tries) => onChange({ tries })} />
      <Toggle label={text.freeClues} checked={freeClues} onChange={(freeClues) => onChange({ freeClues })} />
      <Toggle label={text.gentle} checked={gentle} onChange={(gentle) => onChange({ gentle })} />
    </div>
  );
}
