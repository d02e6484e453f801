import { expect, test } from 'vitest';
import { CHALLENGE_ID_LENGTH, findCode, KEY_LENGTH } from '../../shared/api/codes.ts';

const ID = 'R8D3VN6PJ2';
const KEY = '3F7KQ-9XW2M-T5B8H-CZ4RN';

test.each([
  ['r8d3v n6pj2', ID],
  ['“R8D3V-N6PJ2”.', ID],
  [`https://forcadeana.example/#/d/${ID}`, ID],
  [`Jogo da Forca: Frutas\nhttp://127.0.0.1:3000/?from=zap#/d/${ID}?fbclid=a. Até amanhã`, ID],
  [`https://forca.example/#/resultados/${ID}/${KEY}`, ID],
  [`https://forca.example/#/chave/${KEY}`, null],
  ['https://forca.example/#/dia', null],
  ['', null],
])("the challenge's code in %j is %s", (typed, code) => {
  expect(findCode(typed, CHALLENGE_ID_LENGTH)).toBe(code);
});

test.each([KEY, KEY.toLowerCase(), `https://forca.example/#/chave/${KEY}.`])('%s holds the key', (typed) => {
  expect(findCode(typed, KEY_LENGTH)).toBe(KEY.replaceAll('-', ''));
});
