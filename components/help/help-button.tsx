'use client';

import { CircleHelp } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '@/components/ui/button';
import { onDemand } from '@/components/ui/on-demand';
import { Store, useStore } from '@/lib/client/store';
import { useHotkeys } from '@/lib/client/use-hotkeys';

const HelpDialog = onDemand(async () => (await import('./help-dialog')).HelpDialog);

const isHelpOpen = new Store(false);

export function openHelp(): void {
  isHelpOpen.set(true);
}

export function HelpButton(): ReactElement {
  useHotkeys({ '?': openHelp });
  return (
    <>
      <IconButton icon={CircleHelp} label="Help" onClick={openHelp} />
      {useStore(isHelpOpen) && <HelpDialog onClose={() => isHelpOpen.set(false)} />}
    </>
  );
}
