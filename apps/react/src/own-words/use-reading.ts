import { useDeferredValue, useEffect, useMemo, useState } from 'react';
import type { ListSource } from '../kept/stores';
import type { ListKind, Reading, Refusal } from '../lists/types';

type Reader = typeof import('../lists/read-list');

const NOT_LOADED: Refusal = {
  ok: false,
  message: 'The list reader could not be loaded. Check your connection, and reload the page.',
};

/**
 * Reads a source as a list, or gives `null` while it is blank or the reader is on its way.
 * `isStale` is true while the reading is still that of an earlier source.
 */
export function useReading(
  source: ListSource,
  kind: ListKind,
): { reading: Reading | Refusal | null; isStale: boolean } {
  const [reader, setReader] = useState<Reader | null>(null);
  useEffect(() => {
    import('../lists/read-list').then(setReader, () => setReader({ readList: () => NOT_LOADED }));
  }, []);

  const settled = useDeferredValue(source);
  const reading = useMemo(
    () =>
      reader && /\S/.test(settled.text)
        ? reader.readList(settled.text, kind, settled.chosen)
        : null,
    [reader, settled, kind],
  );
  return { reading, isStale: settled !== source };
}
