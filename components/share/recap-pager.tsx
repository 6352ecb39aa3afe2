'use client';

import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '@/components/ui/button';
import { useScreen } from '@/lib/client/use-screen';

/** Turns the pages of the recap on the screen, if it has more than one. */
export function RecapPager(): ReactElement | null {
  const { view, showing, act } = useScreen();
  const { scene } = view;
  const { subject } = showing;
  if (scene.kind !== 'recap' || subject.kind !== 'recap' || scene.pages === 1) return null;
  const { page, pages } = scene;

  // The pages go round, so that neither button is ever disabled under the keyboard's focus.
  const turn = (by: number): void => {
    const next = ((page - 1 + by + pages) % pages) + 1;
    void act({ type: 'show', subject: { ...subject, page: next } });
  };
  return (
    <div role="group" aria-label="Pages on the screen" className="flex items-center justify-center">
      <IconButton icon={ChevronLeft} label="Previous page" onClick={() => turn(-1)} />
      <span aria-live="polite" className="text-teal text-xs whitespace-nowrap tabular-nums">
        {page} of {pages}
      </span>
      <IconButton icon={ChevronRight} label="Next page" onClick={() => turn(1)} />
    </div>
  );
}
