import { useEffect, useEffectEvent } from 'react';
import { useDroppedFiles } from '@/components/share/use-dropped-files';
import { pastedImage } from '@/components/share/use-paste-to-show';
import { notify } from '@/lib/client/notices';
import type { LevelPicture } from './use-level-picture';

/** Other text fields paste for themselves, and a room's entry takes pictures of its own. */
const TAKES_ITS_OWN = 'textarea, [contenteditable="true"]';

function isWithin({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** A file that is no image is taken too, so that the GM hears why it will not do. */
function pastedFile({ clipboardData }: ClipboardEvent): File | undefined {
  const isText = clipboardData?.getData('text/html');
  return pastedImage(clipboardData) ?? (isText ? undefined : clipboardData?.files[0]);
}

/** A file dropped or pasted becomes the level's picture. True while one is held over the window. */
export function useIncomingPicture({ upload }: LevelPicture): boolean {
  function take(file: File, event: Event): void {
    void upload(isWithin(event, '[data-picture=players]') ? 'players' : 'map', file);
  }

  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    const file = pastedFile(event);
    if (!file || isWithin(event, TAKES_ITS_OWN)) return;
    event.preventDefault();
    // On any other page a pasted image goes to the players, and this one is the GM's whole map.
    event.stopImmediatePropagation();
    take(file, event);
  });

  useEffect(() => {
    const listener = (event: ClipboardEvent): void => onPaste(event);
    window.addEventListener('paste', listener, true);
    return () => window.removeEventListener('paste', listener, true);
  }, []);

  return useDroppedFiles(([file, ...more], event) => {
    if (!file || isWithin(event, TAKES_ITS_OWN)) return;
    if (more.length > 0) notify('A level has one picture. Drop one file at a time.');
    else take(file, event);
  });
}
