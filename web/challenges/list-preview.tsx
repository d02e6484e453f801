import './challenges.css';
import type { VNode } from 'preact';
import { LIMITS } from '../../shared/limits.ts';
import type { Reading, Remark } from '../../shared/words/word-list.ts';
import * as text from './messages.ts';

function remarkRow(kind: 'problem' | 'note', { line, message }: Remark): [number, VNode] {
  return [
    line ?? 0,
    <tr class={`remark-${kind}`}>
      <td>{line}</td>
      <td colSpan={2}>
        <strong>{text.remarks[kind]}</strong> {message}
      </td>
    </tr>,
  ];
}

/** The list as it was understood, each problem at its line. */
export function ListPreview({ words, problems, notes }: Reading): VNode {
  const rows = [
    ...problems.map((remark) => remarkRow('problem', remark)),
    ...notes.map((remark) => remarkRow('note', remark)),
    ...words.slice(0, LIMITS.challengeWords).map(({ line, word, clue }): [number, VNode] => [
      line,
      <tr>
        <td>{line}</td>
        <th scope="row">{word}</th>
        <td>{clue}</td>
      </tr>,
    ]),
  ];
  return (
    <div class="table">
      <table class="preview">
        <caption>{text.understood}</caption>
        <thead>
          <tr>
            <th scope="col">{text.line}</th>
            <th scope="col">{text.word}</th>
            <th scope="col">{text.clue}</th>
          </tr>
        </thead>
        <tbody translate={false}>{rows.sort(([a], [b]) => a - b).map(([, row]) => row)}</tbody>
      </table>
    </div>
  );
}
