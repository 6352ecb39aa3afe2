'use client';

import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { Chip } from '@/components/ui/chip';
import { Kbd } from '@/components/ui/kbd';
import type { Actor } from '@/lib/engine/actors';
import { capitalised } from '@/lib/engine/words';
import { whyCannotPay } from '@/lib/rulesets/fifth/combat/plan';
import type { Way } from '@/lib/rulesets/fifth/combat/ways';
import { counterOf, limitOf } from '@/lib/rulesets/fifth/counters';
import { splitActionName } from '@/lib/rulesets/fifth/describe';
import { memoryOf } from '@/lib/rulesets/fifth/memory';
import { ActionText } from '../action-text';
import { SpellName } from '../spell-name';
import { UsesChip } from './counters';
import type { Entry } from './entries';
import { Figures } from './figures';

/** The card's heading says these already. */
const TO_HIT = /^[\w ]+ Attack: [+−-]\d+ to hit, /;
const PLAIN_HIT = / Hit: \d+ \([^)]+\) \w+ damage( plus \d+ \([^)]+\) \w+ damage)*\./;

/** Goes without saying, and the line is wanted for a dragon's sixth action. */
const WITHIN_REACH = /^reach 5 ft\., one target\.\s*/;

interface ActionCardProps {
  actor: Actor;
  entry: Entry;
  /** As it would be used just now. */
  way: Way;
  hotkey: number | null;
  onPress: () => void;
  /** The options, while it is being aimed. */
  children: ReactNode;
}

function Small({
  actor,
  entry,
  way,
  children,
}: Omit<ActionCardProps, 'hotkey' | 'onPress'>): ReactElement | null {
  if (entry.kind === 'spell') {
    if (!children) return null;
    return (
      <p className="text-soft mt-1 text-[13px]">
        <SpellName name={entry.rule.name}>Read the spell</SpellName>
        {entry.rule.concentration && ' · concentration'}
      </p>
    );
  }
  const { action, option, list } = entry;
  const { limit } = splitActionName(action.name);
  const counter = counterOf(actor, limitOf(action)?.key);
  const told = (option === undefined ? action : way.moves[0]) ?? action;
  const rest = told.text.replace(TO_HIT, '');
  const news = told.damage ? rest.replace(PLAIN_HIT, '') : rest;
  const text = capitalised(news.replace(WITHIN_REACH, ''));
  const wasLast = list === 'lairActions' && memoryOf(actor).lastLair?.name === way.name;
  if (!limit && !text && !counter) return null;
  return (
    <p className={clsx('text-soft mt-1 text-[13px]', !children && 'line-clamp-2')}>
      {counter && <UsesChip actor={actor} counter={counter} limit={limit} />}
      {limit && !counter && <Chip className="mr-1.5">{limit}</Chip>}
      {wasLast && <Chip className="mr-1.5">Used last</Chip>}
      <ActionText text={text} label={`${actor.name}: ${way.name}`} />
    </p>
  );
}

export function ActionCard({ hotkey, onPress, ...props }: ActionCardProps): ReactElement {
  const { actor, way, children } = props;
  const isSpent = whyCannotPay(actor, way.costs) !== null;
  return (
    <div
      className={clsx(
        'card',
        children ? 'border-amber' : 'hover:border-faint',
        isSpent && 'border-dashed bg-transparent',
      )}
    >
      <button
        type="button"
        aria-pressed={Boolean(children)}
        onClick={(event) => {
          onPress();
          // Enter should now let fly, and not press this again.
          event.currentTarget.blur();
        }}
        className={clsx(
          '-my-1 flex w-full items-baseline gap-2.5 py-1 text-left',
          isSpent && 'text-soft',
        )}
      >
        {hotkey !== null && <Kbd>{hotkey}</Kbd>}
        <b className="max-w-[55%] shrink-0 wrap-anywhere">{way.name}</b>
        <Figures way={way} />
      </button>
      <Small {...props} />
      {children}
    </div>
  );
}
