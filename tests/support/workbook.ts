import { strToU8, zipSync } from 'fflate';

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

const cell = (text, address) =>
  text
    ? `<c r="${address}" t="inlineStr"><is><t>${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</t></is></c>`
    : '';

const sheet = (rows, more = '') =>
  `<worksheet xmlns="${MAIN}"><sheetData>${rows
    .map(
      (cells, row) =>
        `<row r="${row + 1}">${cells.map((text, column) => cell(text, `${'ABCDEF'[column]}${row + 1}`)).join('')}</row>`,
    )
    .join('')}${more}</sheetData></worksheet>`;

/**
 * An `.xlsx` file with these rows, and then the XML in `more`, on its first sheet. Its second sheet
 * is past the size at which an unzipping library would start a worker.
 */
export function workbook(rows, more = '') {
  const each = (describe) => [1, 2].map(describe).join('');
  const parts = {
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONSHIPS}"><sheets>${each((n) => `<sheet name="Folha${n}" sheetId="${n}" r:id="rId${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((n) => `<Relationship Id="rId${n}" Type="${RELATIONSHIPS}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    'xl/worksheets/sheet1.xml': sheet(rows, more),
    'xl/worksheets/sheet2.xml': sheet(Array(10_000).fill(['notas da turma'])),
  };
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))),
  );
}
