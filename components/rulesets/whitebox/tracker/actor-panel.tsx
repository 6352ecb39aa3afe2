'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import type { ActorPanelProps } from '@/components/rulesets/tracker-panels';
import { CreatureName } from '@/components/table/creature-name';
import { DiceText } from '@/components/table/rollable';
import { NumberRow } from '@/components/ui/number-row';
import { useTable } from '@/lib/client/use-table';
import { signed } from '@/lib/dice';
import type { Actor } from '@/lib/engine/actors';
import { capitalised } from '@/lib/engine/words';
import {
  attacksOf,
  creatureOf,
  isFalling,
  numbersOf,
} from '@/lib/rulesets/whitebox/combat/fighters';
import { moraleOf } from '@/lib/rulesets/whitebox/combat/morale';
import type { Special } from '@/lib/rulesets/whitebox/creature';
import { acWords } from '@/lib/rulesets/whitebox/creature-figures';
import { sheetOf } from '@/lib/rulesets/whitebox/hero';
import { AttackCard } from './attack-card';
import { specialsOf } from './specials';

function Subtitle({ actor }: { actor: Actor }): ReactElement {
  const creature = creatureOf(actor);
  if (!creature) {
    const { level, calling } = sheetOf({ sheet: actor.stats });
    return <>{[level > 0 && `Level ${level}`, calling].filter(Boolean).join(' · ')}</>;
  }
  return (
    <>
      {creature.type && `${capitalised(creature.type)} · `}
      <CreatureName creatureId={creature.id}>{creature.name}</CreatureName> · HD {creature.hitDice}{' '}
      · Move {creature.move}
    </>
  );
}

function figuresOn(actor: Actor): Record<string, string | number> {
  const { bonus, save } = numbersOf(actor);
  const morale = moraleOf(actor);
  const shared = { AC: acWords(actor.ac), 'To hit': signed(bonus), Save: save };
  if (!actor.hero) return { ...shared, Morale: morale ?? 'Never' };
  return morale === null ? shared : { ...shared, Loyalty: morale };
}

interface SpecialsProps {
  actor: Actor;
  kind: Special['kind'];
  /** It is their turn, so these must not be forgotten. */
  isDue?: boolean;
}

function Specials({ actor, kind, isDue }: SpecialsProps): ReactElement | null {
  const specials = specialsOf(actor, kind);
  if (specials.length === 0) return null;
  const title = kind === 'attack' ? 'Special attacks' : 'Defences';
  return (
    <section
      aria-label={title}
      className={clsx('grid gap-1 text-[13px]', isDue && 'bg-amber/10 rounded-lg px-3 py-2')}
    >
      <h3 className="label">{title}</h3>
      {specials.map(({ name, text }, place) => (
        <p key={place} className="wrap-anywhere">
          <b>{name}.</b> <DiceText text={text} label={name} />
        </p>
      ))}
    </section>
  );
}

export function ActorPanel(props: ActorPanelProps): ReactElement {
  const { actor, isUp } = props;
  const { name, combatant } = actor;
  const tactics = combatant?.kind === 'creature' ? combatant.tactics : '';
  const notes = creatureOf(actor)?.notes;

  return (
    <div className="@container grid grid-cols-1 gap-2.5">
      <p className="text-soft empty:hidden">
        <Subtitle actor={actor} />
      </p>
      <NumberRow figures={figuresOn(actor)} className="border-y py-1.5!" />
      {isFalling(actor) && (
        <p className="bg-red/10 text-red rounded-lg px-3 py-1.5 text-[13px]">
          Slain in a tied round. They still act in it, and fall as it ends.
        </p>
      )}
      {tactics && (
        <p className="text-soft wrap-anywhere">
          <span className="label mr-1.5">Tactics</span> <DiceText text={tactics} label={name} />
        </p>
      )}
      <Specials actor={actor} kind="attack" isDue={isUp} />
      <div className="grid grid-cols-1 gap-1.5">
        {attacksOf(useTable(), actor).map((attack, place) => (
          <AttackCard key={place} {...props} attack={attack} place={place} />
        ))}
      </div>
      <Specials actor={actor} kind="defence" />
      {notes && (
        <p className="text-soft text-[13px] wrap-anywhere">
          <DiceText text={notes} label={name} />
        </p>
      )}
    </div>
  );
}
