import clsx from 'clsx';
import { Maximize, Minimize } from 'lucide-react';
import { useSyncExternalStore, type ReactElement } from 'react';

export function toggleFullScreen(): void {
  if (!document.fullscreenEnabled) return;
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  // A browser that declines leaves the page as it was, which needs no explaining.
  change.catch(() => undefined);
}

function onChange(listener: () => void): () => void {
  document.addEventListener('fullscreenchange', listener);
  return () => document.removeEventListener('fullscreenchange', listener);
}

/** Null where the browser has no full screen to offer, as on an iPhone. */
function isFullNow(): boolean | null {
  return document.fullscreenEnabled ? document.fullscreenElement !== null : null;
}

export function FullScreenButton({ isIdle }: { isIdle: boolean }): ReactElement | null {
  const isFull = useSyncExternalStore(onChange, isFullNow, () => null);
  if (isFull === null) return null;
  const Icon = isFull ? Minimize : Maximize;
  const label = isFull ? 'Leave full screen' : 'Full screen';
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      onClick={toggleFullScreen}
      onDoubleClick={(event) => event.stopPropagation()}
      className={clsx(
        'text-soft hover:text-ink rounded-[0.5em] bg-black/50 p-[0.7em] transition-opacity duration-500 focus-visible:opacity-100',
        isIdle && 'opacity-0',
      )}
    >
      <Icon aria-hidden className="size-[1.2em]" />
    </button>
  );
}
