import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { describeRemark, loadWordFile, readWordFile, WordFileError } from '../../../functions/words/files.ts';
import { LIMITS } from '../../../shared/limits.ts';

const folder = mkdtempSync(join(tmpdir(), 'forca-words-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, text) {
  const path = join(folder, name);
  writeFileSync(path, text);
  return path;
}

describe('readWordFile', () => {
  const large = saved('large.csv', 'gato\n');
  truncateSync(large, LIMITS.wordFileBytes + 1);

  it.each([
    [join(folder, 'missing.csv'), 'O arquivo não existe.'],
    [folder, 'Isto é uma pasta. Indique o arquivo da lista.'],
    [large, 'A lista pode ter até 5 MB.'],
  ])('refuses with a reason (%#)', async (path, message) => {
    expect(await readWordFile(path)).toEqual({ words: [], problems: [{ line: null, message }], notes: [] });
  });
});

describe('loadWordFile', () => {
  it('gives the words without their lines, and the notes', async () => {
    const { words, notes } = await loadWordFile(saved('good.csv', 'gato,facil\ngato,facil\n'));
    expect(words).toEqual([{ word: 'gato', difficulty: 'easy', theme: null, clue: null }]);
    expect(notes.map(describeRemark)).toEqual(['linha 2: “gato” já está na linha 1 e entra uma vez só.']);
  });

  it('throws the file’s name and every problem', async () => {
    const path = saved('bad.csv', 'palavra,dificuldade\né,facil\ngato,facil\nrato,medio\n');
    await expect(loadWordFile(path)).rejects.toThrow(WordFileError);
    await expect(loadWordFile(path)).rejects.toThrow(
      [
        `Não foi possível usar a lista de palavras ${path}:`,
        '  linha 2: “é”: A palavra precisa ter pelo menos 2 letras.',
        '  linha 4: A dificuldade “medio” não existe. Use “fácil” ou “difícil”.',
      ].join('\n'),
    );
  });
});

it('describes a remark without the codes that a terminal obeys', () => {
  expect(describeRemark({ line: null, message: 'a\u001b[2J\r\u202eb' })).toBe('a\ufffd[2J\ufffd\ufffdb');
});
