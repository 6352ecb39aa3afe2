'use client';

import type { ReactElement } from 'react';
import { Dialog } from '@/components/ui/dialog';

export function GenerateDialog({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <Dialog title="Generate a plan" onClose={onClose}>
      {null}
    </Dialog>
  );
}
