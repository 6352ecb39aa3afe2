'use client';

import clsx from 'clsx';
import type { MouseEventHandler, ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { Peek } from '@/components/ui/peek';
import type { Actor } from '@/lib/engine/actors';
import type { Armour } from './order-lines';

interface ArmourButtonProps {
  actor: Actor;
  armour: Armour;
  onClick: MouseEventHandler;
}

/** The AC that an attack must reach just now, with its working if anything has changed it. */
export function ArmourButton({ actor, armour, onClick }: ArmourButtonProps): ReactElement {
  const { ac, working } = armour;
  const isPlain = working === `AC ${ac}`;
  const written = usePanels().armour?.words(ac);

  const button = (
    <button
      type="button"
      aria-label={`${written && isPlain ? `AC ${written}` : working}. Set ${actor.name} by hand`}
      title={isPlain ? `${written ? 'AC. ' : ''}Set by hand` : undefined}
      onClick={onClick}
      className={clsx(
        'hover:bg-ink/6 min-h-6 cursor-[inherit]! rounded-md whitespace-nowrap',
        !isPlain && 'named font-semibold',
        ac === actor.ac ? 'text-soft' : ac > actor.ac ? 'text-green' : 'text-red',
      )}
    >
      {written ?? `AC ${ac}`}
    </button>
  );
  return isPlain ? button : <Peek card={<p className="tabular-nums">{working}</p>}>{button}</Peek>;
}
