'use client';

import clsx from 'clsx';
import type { MouseEvent, ReactElement, ReactNode } from 'react';
import { Peek } from '@/components/ui/peek';
import { lookedUp } from '@/lib/client/use-reference';
import { spellNamed } from '@/lib/rulesets/fifth/spells/spell-book';
import { SPELL, SpellCard } from './spell-card';

interface SpellNameProps {
  name: string;
  /** Left out, a press opens the spell over the page, where a keyboard or a finger can reach it. */
  onPress?: () => void;
  children?: ReactNode;
}

/** A spell's name, with its card on hover or focus. One that the SRD lacks is plain text. */
export function SpellName({ name, onPress, children = name }: SpellNameProps): ReactElement {
  const rule = spellNamed(name);
  if (!rule) return <>{children}</>;

  const press = (event: MouseEvent<HTMLElement>): void => {
    // The line round it may be a control of its own.
    event.stopPropagation();
    if (!onPress) return lookedUp.set({ kind: SPELL, name: rule.name });
    onPress();
    // This closes the card, which would hide the targets, and frees Enter to let the spell fly.
    event.currentTarget.blur();
  };

  return (
    <Peek side="left" card={<SpellCard rule={rule} />}>
      <button
        type="button"
        className={clsx('named', onPress ? 'hover:text-amber' : 'cursor-help!')}
        onClick={press}
      >
        {children}
      </button>
    </Peek>
  );
}
