import { useEffect, useEffectEvent, useState } from 'react';

function hasFiles({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes('Files') ?? false;
}

/** The whole window takes a drop, since a near miss would have the browser open the file instead. */
export function useFileDrop(onDrop: (transfer: DataTransfer) => void): { isOver: boolean } {
  const [isOver, setOver] = useState(false);
  const take = useEffectEvent(onDrop);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', hear: (event: DragEvent) => void): void =>
      window.addEventListener(type, (event) => hasFiles(event) && hear(event), listening);
    on('dragover', (event) => {
      event.preventDefault();
      setOver(true);
    });
    on('dragleave', ({ relatedTarget }) => relatedTarget === null && setOver(false));
    on('drop', (event) => {
      event.preventDefault();
      setOver(false);
      if (event.dataTransfer) take(event.dataTransfer);
    });
    return () => listening.abort();
  }, []);
  return { isOver };
}
