import { stripVTControlCharacters } from 'node:util';
import jsQR from 'jsqr';
import { expect, test } from 'vitest';
import { drawQrCode } from '../../cli/qr-code.ts';

const SCALE = 4;

test('the QR code drawn in a terminal reads as its address', () => {
  const lines = drawQrCode('http://192.0.2.7:3000').map((line) => [...stripVTControlCharacters(line)]);
  const rows = lines.flatMap((line) =>
    ['▀█', '▄█'].map((inked) => line.map((block) => inked.includes(block))),
  );
  const scaled = (items) => items.flatMap((item) => Array(SCALE).fill(item));
  const pixels = scaled(rows).flatMap((row) => scaled(row).flatMap((dark) => Array(4).fill(dark ? 0 : 255)));
  const read = jsQR(Uint8ClampedArray.from(pixels), rows[0].length * SCALE, rows.length * SCALE, {
    inversionAttempts: 'dontInvert',
  });
  expect(read?.data).toBe('http://192.0.2.7:3000');
});
