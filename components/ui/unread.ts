// Some fields hold words that only become part of a form when they are read: a search, or a whole
// line typed as a name. Saving reads them first, so that nothing typed is dropped.
import { createContext, use, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';

/** False if the words cannot be read, which the field then says for itself. */
type Read = () => boolean | void;

type UnreadFields = Set<RefObject<Read>>;

export const UnreadFields = createContext<UnreadFields | null>(null);

function useLatest<Value>(value: Value): RefObject<Value> {
  const latest = useRef(value);
  useLayoutEffect(() => void (latest.current = value));
  return latest;
}

/** For a field: `read` is called before the form round it is saved. */
export function useReadBeforeSaving(read: Read): void {
  const fields = use(UnreadFields);
  const latest = useLatest(read);
  useLayoutEffect(() => {
    fields?.add(latest);
    return () => void fields?.delete(latest);
  }, [fields, latest]);
}

/** For a form: the fields to provide, and a `save` that sees what reading them has changed. */
export function useSaveAfterReading<Args extends unknown[]>(
  save: (...args: Args) => void,
): [UnreadFields, (...args: Args) => void] {
  const [fields] = useState<UnreadFields>(() => new Set());
  const latest = useLatest(save);

  function readAndSave(...args: Args): void {
    // One at a time, since each changes the draft that the next one adds to.
    const areRead = [...fields].every((read) => flushSync(() => read.current()) !== false);
    if (areRead) latest.current(...args);
  }

  return [fields, readAndSave];
}
