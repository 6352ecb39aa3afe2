import { usePathname } from 'next/navigation';
import { useEffect, useEffectEvent } from 'react';
import { notify } from '@/lib/client/notices';
import { useCampaign } from '@/lib/client/use-campaign';
import { useAddImage } from './use-add-image';

const BUSY_ELSEWHERE =
  'input:not([type=checkbox], [type=radio]), textarea, [contenteditable="true"], [role=dialog]';

/** Word processors copy a picture of the text along with it, and that text may be secret. */
export function pastedImage(clipboard: DataTransfer | null): File | undefined {
  if (!clipboard || ['text/plain', 'text/html'].every((type) => clipboard.getData(type))) {
    return undefined;
  }
  return [...clipboard.files].find(({ type }) => type.startsWith('image/'));
}

function pastedName(): string {
  const when = new Date().toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  return `Pasted ${when}`;
}

/** An image pasted outside a field, on any page but a site's, goes straight to the players. */
export function usePasteToShow(): void {
  const { act } = useCampaign().queue;
  const addImage = useAddImage();
  // What is pasted there is most likely the GM's own map, with every secret on it.
  const pathname = usePathname();
  const isAmongPlaces = /\/places(\/|$)/.test(pathname);

  const onPaste = useEffectEvent(async (event: ClipboardEvent) => {
    if (event.target instanceof Element && event.target.closest(BUSY_ELSEWHERE)) return;
    const file = pastedImage(event.clipboardData);
    // On the import page it is a picture of a stat block or a map, and that page refuses it.
    if (!file || pathname.endsWith('/import')) return;
    event.preventDefault();
    // Browsers call every screenshot "image.png".
    const imageId = await addImage(file, file.name === 'image.png' ? pastedName() : undefined);
    if (!imageId) return;
    if (isAmongPlaces)
      notify('The picture is added, and not shown. It is under Player screen.', 'done');
    else await act({ type: 'show', subject: { kind: 'image', imageId } });
  });

  useEffect(() => {
    const listener = (event: ClipboardEvent): void => void onPaste(event);
    window.addEventListener('paste', listener);
    return () => window.removeEventListener('paste', listener);
  }, []);
}
