import type { ReactElement } from 'react';
import type { ListKind, Reading } from '../lists/types';

const MAX_ROWS = 100;

/** What the two columns of each kind of list are called. */
export const COLUMN_NAMES = { words: ['Word', 'Clue'], pairs: ['Card', 'Partner'] } as const;

/** The start of a text that may be of any length. */
export const excerpt = (text: string, length = 60): string =>
  text.length > length ? `${text.slice(0, length)}…` : text;

function More({ total }: { readonly total: number }): ReactElement | null {
  return total > MAX_ROWS ? <p>And {(total - MAX_ROWS).toLocaleString('en')} more.</p> : null;
}

/** The first entries of a list as they will be played, and the rows that were left out. */
export function Preview({
  reading,
  kind,
}: {
  readonly reading: Reading;
  readonly kind: ListKind;
}): ReactElement {
  const { entries, leftOut, layout } = reading;
  const names = COLUMN_NAMES[kind].slice(0, layout.second === null ? 1 : 2);
  return (
    <>
      {entries.length > 0 && (
        <section className="preview" aria-label="Preview" tabIndex={0}>
          <table>
            <thead>
              <tr>
                {names.map((name) => (
                  <th key={name}>{name}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {entries.slice(0, MAX_ROWS).map((entry, row) => (
                <tr key={row}>
                  {names.map((name, column) => (
                    <td key={name}>
                      <bdi>{[entry].flat()[column]}</bdi>
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
          <More total={entries.length} />
        </section>
      )}
      {leftOut.length > 0 && (
        <section className="preview left-out" aria-label="Left out" tabIndex={0}>
          <ul>
            {leftOut.slice(0, MAX_ROWS).map(({ row, text, reason }, index) => (
              <li key={index}>
                Row {row}: “<bdi>{excerpt(text)}</bdi>” {reason}.
              </li>
            ))}
          </ul>
          <More total={leftOut.length} />
        </section>
      )}
    </>
  );
}
