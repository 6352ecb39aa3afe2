import { notify } from '@/lib/client/notices';
import { usePrepActions } from '@/lib/client/prep';
import { accepting } from '@/lib/places/stocking/preview/accepting';
import { goldWords } from '@/lib/places/stocking/budget';
import { previewOf, stockingOf } from '@/lib/places/stocking/preview/preview';
import { standingOf } from '@/lib/places/stocking/preview/standing';
import { useDesk } from '../desk';

/** Puts the open level's preview in its rooms. False if it was refused, and the GM told why. */
export function useAccepting(): () => boolean {
  const { site, state, level } = useDesk();
  const { edit } = usePrepActions();

  return function accept() {
    const stocking = stockingOf(site, level);
    if (!stocking) return false;
    const { excess } = standingOf(site, level, state, previewOf(site, state, stocking));
    if (excess === 0) return edit(`stocking ${level.name}`, accepting(site, state, stocking));
    notify(
      `Rolled treasure passes the budget by ${goldWords(excess)}. Trim it in the preview, or raise the total.`,
    );
    return false;
  };
}
