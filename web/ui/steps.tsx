import './steps.css';
import type { VNode } from 'preact';

export function Steps({ steps }: { readonly steps: readonly (readonly string[])[] }): VNode {
  return (
    <ol class="steps">
      {steps.map(([title, text]) => (
        <li>
          <strong>{title}</strong>
          {text}
        </li>
      ))}
    </ol>
  );
}
