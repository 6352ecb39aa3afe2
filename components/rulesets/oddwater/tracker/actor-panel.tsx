'use client';

import type { ReactElement } from 'react';
import { Fold } from '@/components/ledger/fold';
import type { ActorPanelProps } from '@/components/rulesets/tracker-panels';
import { CreatureName } from '@/components/table/creature-name';
import { DiceText } from '@/components/table/rollable';
import { NumberRow } from '@/components/ui/number-row';
import { useTable } from '@/lib/client/use-table';
import { signed, withBonus } from '@/lib/dice';
import type { Actor } from '@/lib/engine/actors';
import type { Hero } from '@/lib/engine/state/party';
import { activeFight } from '@/lib/engine/state/table-state';
import { capitalised } from '@/lib/engine/words';
import { readCreature, readSheet } from '@/lib/rulesets/oddwater/actor-state';
import { armourOf } from '@/lib/rulesets/oddwater/combat/armour';
import { companyOf } from '@/lib/rulesets/oddwater/company';
import type { Creature } from '@/lib/rulesets/oddwater/creature';
import { heroNumbers } from '@/lib/rulesets/oddwater/hero';
import { foeNumbers } from '@/lib/rulesets/oddwater/scaling';
import { TIERS } from '@/lib/rulesets/oddwater/tiers';
import { tuningIn } from '@/lib/rulesets/oddwater/tuning';
import { OursNote } from '../whose';
import { proposedAim } from './aiming';
import { MoveList } from './move-list';
import { describeDefences } from './move-words';
import { Traits } from './numbers';
import { ResourcePips } from './resource';
import { TierTable } from './tier-table';
import { TurnNotice } from './turn-notice';
import { BattleFigures } from './yours-mark';

interface FightingNumbers {
  attack: number;
  die: string;
  damageBonus: number;
  initiative: number;
}

function Numbers({ actor, numbers }: { actor: Actor; numbers: FightingNumbers }): ReactElement {
  const figures = {
    AC: armourOf(useTable(), actor).ac,
    Attack: signed(numbers.attack),
    Damage: withBonus(numbers.die, numbers.damageBonus),
    Initiative: numbers.initiative,
  };
  return <NumberRow figures={figures} className="border-y py-1.5!" />;
}

function HeroHead({ actor, hero }: { actor: Actor; hero: Hero }): ReactElement {
  const sheet = readSheet(hero.sheet);
  const numbers = heroNumbers(sheet, companyOf(useTable()).attackBuff);
  const defences = describeDefences(sheet).join(' ');
  return (
    <>
      <p className="text-soft">
        {[`Level ${sheet.level}`, sheet.calling].filter(Boolean).join(' · ')}
      </p>
      <Numbers actor={actor} numbers={{ ...sheet, ...numbers }} />
      <ResourcePips hero={hero} />
      {defences && <p className="text-soft text-[13px]">{defences}</p>}
    </>
  );
}

function CreatureHead({ actor, creature }: { actor: Actor; creature: Creature }): ReactElement {
  const { name, combatant } = actor;
  const tactics = combatant?.kind === 'creature' ? combatant.tactics : '';
  return (
    <>
      {creature.isImprovised ? (
        <p className="text-soft">Made up on the spot, and the same at any tier.</p>
      ) : (
        <p className="text-soft">
          {creature.type && `${capitalised(creature.type)} · `}
          {!name.startsWith(creature.name) && 'as '}
          <CreatureName creatureId={creature.id}>{creature.name}</CreatureName>, at{' '}
          {TIERS[creature.tier].name}
        </p>
      )}
      <Numbers actor={actor} numbers={foeNumbers(creature)} />
      {tactics && (
        <p className="text-soft wrap-anywhere">
          <span className="label mr-1.5">Tactics</span> <DiceText text={tactics} label={name} />
        </p>
      )}
    </>
  );
}

export function ActorPanel(props: ActorPanelProps): ReactElement | null {
  const { actor, isUp, aim, onAim } = props;
  const table = useTable();
  const fight = activeFight(table.state);
  if (!fight) return null;
  const { house, figures } = tuningIn(table, fight);
  const creature = actor.hero ? null : readCreature(actor.stats);
  const accept = (): void => onAim(proposedAim(table, actor));

  return (
    <div className="@container grid grid-cols-1 gap-2.5">
      {actor.hero && <HeroHead actor={actor} hero={actor.hero} />}
      {creature && <CreatureHead actor={actor} creature={creature} />}
      <TurnNotice actor={actor} isUp={isUp} onAccept={aim ? undefined : accept} />
      <MoveList {...props} house={house} />
      {creature && !creature.isImprovised && (
        <div className="grid grid-cols-1 gap-2 text-[13px]">
          <BattleFigures value={figures}>
            <Traits creature={creature} />
            <Fold title="At every tier">
              <TierTable creature={creature} name={actor.name} house={house} tier={creature.tier} />
            </Fold>
          </BattleFigures>
          <OursNote />
        </div>
      )}
    </div>
  );
}
