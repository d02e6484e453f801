import './chart.css';
import type { VNode } from 'preact';
import { number } from '../core/format.ts';

export interface Column {
  readonly label: string;
  /** The column in words, for a screen reader. */
  readonly spoken: string;
  readonly value: number;
  readonly marked?: boolean;
}

export function Chart({
  caption,
  columns,
}: {
  readonly caption: string;
  readonly columns: readonly Column[];
}): VNode {
  const tallest = Math.max(1, ...columns.map(({ value }) => value));
  return (
    <figure class="chart">
      <ul>
        {columns.map(({ label, spoken, value, marked }) => (
          <li class={marked ? 'marked' : undefined} style={{ '--share': value / tallest }}>
            <span class="unseen">{spoken}</span>
            <span aria-hidden="true">{value > 0 && number(value)}</span>
            <b aria-hidden="true">{label}</b>
          </li>
        ))}
      </ul>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
