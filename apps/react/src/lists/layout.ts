import { labelOf } from './labels';
import { MAX_HEADING_ROWS } from './limits';
import { clean, isFilled } from './rows';
import type { Column, Layout, ListKind, Row } from './types';

const MAX_COLUMNS = 12;

const filledCells = (row: Row): string[] => row.cells.filter(isFilled).map(clean);
const isNumber = (cell: string): boolean => /^\d+[.)]?$/.test(cell);

function isHeader(row: Row): boolean {
  const cells = filledCells(row);
  const labels = cells.map(labelOf).filter((label) => label !== null);
  // `no, non` and `word, palabra` are vocabulary; a wide table may have labels that are not known.
  const needed = cells.length > 2 ? 2 : cells.length;
  return labels.length >= needed && labels.some((label) => label !== 'number');
}

function isTitle(row: Row, below: readonly Row[]): boolean {
  const [text = '', ...others] = filledCells(row);
  if (/^(?:# ?\p{L}|# |\/\/)/u.test(text) && !isHeader(row)) return true;
  if (others.length > 0) return false;
  const [next, afterNext] = below;
  if (!next) return false;
  const standsApart = next.number - row.number > (afterNext ? afterNext.number - next.number : 1);
  const isAboveTable = below.slice(-5).every((other) => filledCells(other).length > 1);
  const isNumbered = /\p{L} \d/u.test(text) && !/\p{L} \d/u.test(below.at(-1)?.cells[0] ?? '');
  if (text.endsWith(':') || isNumbered) return true;
  return text.includes(' ') ? standsApart || isAboveTable : standsApart && isAboveTable;
}

/** How many of the first rows are titles and headers. */
export function guessHeadingRows(rows: readonly Row[]): number {
  const top = rows.slice(0, Math.min(MAX_HEADING_ROWS, rows.length - 1));
  const widthOf = (row: Row | undefined): number => (row ? filledCells(row).length : 0);
  const tableWidth = Math.max(0, ...rows.slice(1, 20).map(widthOf));

  // Whatever stands above a table's header is its title.
  const start = top.findIndex((row) => widthOf(row) > 1 && isHeader(row));
  const isBelowTitles = top
    .slice(0, start)
    .every((row, index) => widthOf(row) < tableWidth || isTitle(row, rows.slice(index + 1)));
  if (start >= 0 && isBelowTitles) return start + 1;

  const titles = top.findIndex((row, index) => !isTitle(row, rows.slice(index + 1)));
  const first = top[titles];
  if (!first) return top.length;
  const below = rows.slice(titles + 1);
  const labelsNumbers =
    below.length > 1 &&
    widthOf(first) > 2 &&
    !isNumber(clean(first.cells[0] ?? '')) &&
    countsUp(below, 0);
  return labelsNumbers || (tableWidth === 1 && isHeader(first)) ? titles + 1 : titles;
}

function countsUp(rows: readonly Row[], column: number): boolean {
  const cells = rows.map((row) => clean(row.cells[column] ?? ''));
  return cells.every(
    (cell, index) => isNumber(cell) && parseInt(cell) === parseInt(cells[0] ?? '') + index,
  );
}

/** The columns in which any of `rows` holds something. */
export function findColumns(rows: readonly Row[], header: Row | undefined): Column[] {
  const columns: Column[] = [];
  for (let index = 0; index < MAX_COLUMNS; index += 1) {
    const example = rows.find((row) => isFilled(row.cells[index]));
    if (!example) continue;
    const name = header && filledCells(header).length > 1 ? header.cells[index] : undefined;
    columns.push({ index, name: clean(name ?? '') || clean(example.cells[index] ?? '') });
  }
  return columns;
}

/** Which columns hold the words and their clues or partners. */
export function guessColumns(
  rows: readonly Row[],
  header: Row | undefined,
  columns: readonly Column[],
  kind: ListKind,
): Pick<Layout, 'first' | 'second'> {
  const isLabelled = header !== undefined && filledCells(header).length > 1;
  if (!isLabelled && columns.length > 1 && isRunOfWords(rows))
    return { first: 'all', second: null };

  const labelAt = (index: number) => (isLabelled ? labelOf(header.cells[index] ?? '') : null);
  // Beside one other column, the numbers may be what Memory is to teach: `1, uno`.
  const mayBeNumbering = kind === 'words' || columns.length > 2;
  const isNumbering = (index: number): boolean =>
    labelAt(index) === 'number'
      ? mayBeNumbering || countsUp(rows, index)
      : mayBeNumbering && countsUp(rows, index);
  const indexes = columns.map(({ index }) => index);
  const usable = indexes.filter((index) => indexes.length === 1 || !isNumbering(index));

  const labelled = (label: string) => usable.find((index) => labelAt(index) === label);
  const first =
    labelled('first') ?? usable.find((index) => index !== labelled('second')) ?? usable[0] ?? 0;
  const others = usable.filter((index) => index !== first);
  const second = others.find((index) => labelAt(index) === 'second') ?? others[0] ?? null;
  return { first, second };
}

/** Whether the rows are one list of words, on a single line or wrapped over several. */
function isRunOfWords(rows: readonly Row[]): boolean {
  const cells = rows.map(filledCells);
  if (cells.length === 1) return (cells[0] ?? []).every((cell) => cell.split(' ').length < 4);
  const words = cells.flat();
  const phrases = words.filter((cell) => /[ \d]/.test(cell));
  const isRagged = new Set(rows.map((row) => row.cells.length)).size > 1;
  return words.length >= cells.length * (isRagged ? 2.5 : 4) && phrases.length * 5 < words.length;
}
