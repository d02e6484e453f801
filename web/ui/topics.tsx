import './topics.css';
import type { VNode } from 'preact';

export function Topics({ entries }: { readonly entries: readonly (readonly string[])[] }): VNode {
  return (
    <dl class="topics stack">
      {entries.map(([name, explanation]) => (
        <div>
          <dt>{name}</dt>
          <dd>{explanation}</dd>
        </div>
      ))}
    </dl>
  );
}
