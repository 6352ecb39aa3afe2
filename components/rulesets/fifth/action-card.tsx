'use client';

import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { Chip } from '@/components/ui/chip';
import { Kbd } from '@/components/ui/kbd';
import { signed } from '@/lib/dice';
import { capitalised } from '@/lib/engine/words';
import { shortAbilityName, type Action } from '@/lib/rulesets/fifth/creature';
import { splitActionName } from '@/lib/rulesets/fifth/describe';
import { ActionText } from './action-text';

/** The card's heading says these already. */
const TO_HIT = /^[\w ]+ Attack: [+−-]\d+ to hit, /;
const PLAIN_HIT = / Hit: \d+ \([^)]+\) \w+ damage( plus \d+ \([^)]+\) \w+ damage)*\./;

function Figures({ action: { toHit, save, damage = [] } }: { action: Action }): ReactElement {
  const roll =
    toHit === undefined ? save && `${shortAbilityName(save.ability)} DC ${save.dc}` : signed(toHit);
  return (
    <span className="ml-auto flex flex-wrap justify-end gap-x-2.5">
      <b className="text-amber whitespace-nowrap">{roll}</b>
      {damage.map(({ dice, type }, index) => (
        <span key={index} className="whitespace-nowrap">
          <b className="text-amber">{dice}</b> {type}
        </span>
      ))}
    </span>
  );
}

interface ActionCardProps {
  action: Action;
  actorName: string;
  hotkey: number | null;
  onPress: () => void;
  /** The options, while it is being aimed. */
  children: ReactNode;
}

export function ActionCard({
  action,
  actorName,
  hotkey,
  onPress,
  children,
}: ActionCardProps): ReactElement {
  const { title, limit } = splitActionName(action.name);
  const rest = action.text.replace(TO_HIT, '');
  const text = capitalised(action.damage ? rest.replace(PLAIN_HIT, '') : rest);

  return (
    <div className={clsx('card', children ? 'border-amber' : 'hover:border-faint')}>
      <button
        type="button"
        aria-pressed={Boolean(children)}
        onClick={(event) => {
          onPress();
          // Enter should now let fly, and not press this again.
          event.currentTarget.blur();
        }}
        className="-my-1 flex w-full items-baseline gap-2.5 py-1 text-left"
      >
        {hotkey !== null && <Kbd>{hotkey}</Kbd>}
        <b>{title}</b>
        <Figures action={action} />
      </button>
      {(limit || text) && (
        <p className="text-soft mt-1 text-[13px]">
          {limit && <Chip className="mr-1.5">{limit.replace('-', '–')}</Chip>}
          <ActionText text={text} label={`${actorName}: ${title}`} />
        </p>
      )}
      {children}
    </div>
  );
}
