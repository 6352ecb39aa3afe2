import { useEffect, useEffectEvent } from 'react';
import { useCampaign } from '@/lib/client/use-campaign';
import { useAddImage } from './use-add-image';

const BUSY_ELSEWHERE = 'input, textarea, [contenteditable="true"], [role=dialog]';

function pastedName(): string {
  const when = new Date().toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  return `Pasted ${when}`;
}

/** An image pasted on any page, outside a field, goes straight to the players. */
export function usePasteToShow(): void {
  const { act } = useCampaign().queue;
  const addImage = useAddImage();

  const onPaste = useEffectEvent(async (event: ClipboardEvent) => {
    if (event.target instanceof Element && event.target.closest(BUSY_ELSEWHERE)) return;
    const files = [...(event.clipboardData?.files ?? [])];
    const file = files.find(({ type }) => type.startsWith('image/'));
    if (!file) return;
    event.preventDefault();
    // Browsers call every screenshot "image.png".
    const imageId = await addImage(file, file.name === 'image.png' ? pastedName() : undefined);
    if (imageId) await act({ type: 'show', subject: { kind: 'image', imageId } });
  });

  useEffect(() => {
    const listener = (event: ClipboardEvent): void => void onPaste(event);
    window.addEventListener('paste', listener);
    return () => window.removeEventListener('paste', listener);
  }, []);
}
