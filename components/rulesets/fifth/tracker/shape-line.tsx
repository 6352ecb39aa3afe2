'use client';

import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import type { Actor } from '@/lib/engine/actors';
import { useFifthSend } from '../use-fifth';

export function ShapeLine({ actor: { id, shape, vitals } }: { actor: Actor }): ReactElement | null {
  const send = useFifthSend();
  if (!shape) return null;
  return (
    <p className="flex items-center justify-between gap-2 text-[13px]">
      <span>
        As <b>{shape.name}</b>, over {vitals.shape?.ownHp} HP of their own
      </span>
      <Button
        className="shrink-0"
        onClick={() => send({ type: 'transform', targetIds: [id], creatureId: null })}
      >
        Change back
      </Button>
    </p>
  );
}
