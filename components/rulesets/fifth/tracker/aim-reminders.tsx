'use client';

import type { ReactElement, ReactNode } from 'react';
import { Peek } from '@/components/ui/peek';
import type { Actor } from '@/lib/engine/actors';
import { whoOf } from '@/lib/engine/words';
import type { Move } from '@/lib/rulesets/fifth/creature';
import { guardInWords } from '@/lib/rulesets/fifth/guards/describe-guard';
import { titleOf } from '@/lib/rulesets/fifth/guards/guarding';
import { remindersFor, type Reminder } from '@/lib/rulesets/fifth/guards/reminders';
import type { SpellRule } from '@/lib/rulesets/fifth/spells/spell-rule';
import { traitsOf } from '@/lib/rulesets/fifth/stats';
import { ActionText } from '../action-text';

function Named({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Peek card={<div className="grid max-w-xs gap-2">{children}</div>}>
      <button type="button" className="named text-soft mr-2 cursor-help! text-[13px]">
        {title}?
      </button>
    </Peek>
  );
}

/** The attacker's traits that only the GM can judge, such as Pack Tactics. */
export function OwnReminders({ actor }: { actor: Actor }): ReactElement {
  return (
    <>
      {traitsOf(actor)
        .filter(({ cue }) => cue === 'attack')
        .map((trait) => (
          <Named key={trait.name} title={titleOf(trait)}>
            <p>{trait.text}</p>
          </Named>
        ))}
    </>
  );
}

function TargetReminder({ title, text, entry, owners }: Reminder): ReactElement {
  const applied = entry?.guard && guardInWords(entry.guard);
  return (
    <Named title={title}>
      <p>
        <b>{whoOf(owners)}.</b> <ActionText text={text} label={`${whoOf(owners)}: ${title}`} />
      </p>
      <p className="text-soft text-[13px]">
        {applied ? `Tracker: ${applied}. The rest is yours.` : 'It is yours to apply.'}
      </p>
    </Named>
  );
}

interface TargetRemindersProps {
  actor: Actor;
  moves: readonly Move[];
  spell: SpellRule | undefined;
  targets: Actor[];
}

/** The targets' traits that may bear on what is aimed at them, such as Parry. */
export function TargetReminders(props: TargetRemindersProps): ReactElement | null {
  const { actor, moves, spell, targets } = props;
  const reminders = remindersFor(actor, moves, spell, targets);
  if (reminders.length === 0) return null;
  const owners = [...new Set(reminders.flatMap((each) => each.owners))];
  return (
    <p className="text-[13px]">
      <span className="text-amber mr-2">Mind {whoOf(owners)}:</span>
      {reminders.map((reminder) => (
        <TargetReminder key={reminder.title + reminder.text} {...reminder} />
      ))}
    </p>
  );
}
