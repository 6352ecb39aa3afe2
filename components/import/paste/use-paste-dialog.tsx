import { useState, type ReactNode } from 'react';
import { onDemand } from '@/components/ui/on-demand';
import { usePagePaste } from '@/lib/client/import/use-paste';
import { useCampaign } from '@/lib/client/use-campaign';
import type { PasteDialogProps } from './paste-dialog';

/** Fetched at the first paste, so that a fight's page never carries it. */
export const LazyPasteDialog = onDemand(async () => (await import('./paste-dialog')).PasteDialog);

/** Offers a stat block that is pasted on the page. The page draws what this returns. */
export function usePasteDialog(props: Pick<PasteDialogProps, 'joinsFight' | 'onAdded'>): {
  dialog: ReactNode;
  offer: (text: string) => void;
} {
  const { isRehearsal } = useCampaign();
  const [text, offer] = useState('');
  usePagePaste((clipboard) => !isRehearsal && offer(clipboard.getData('text/plain').trim()));
  const dialog = text && <LazyPasteDialog text={text} {...props} onClose={() => offer('')} />;
  return { dialog, offer };
}
