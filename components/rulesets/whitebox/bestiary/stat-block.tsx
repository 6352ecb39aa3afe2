'use client';

import type { ReactElement } from 'react';
import { Lineage } from '@/components/table/creature-lineage';
import { DiceText, Rollable } from '@/components/table/rollable';
import { StatBlockFrame } from '@/components/table/stat-block-frame';
import { Chip } from '@/components/ui/chip';
import { useCalledBy } from '@/lib/client/use-library';
import { signed, withBonus } from '@/lib/dice';
import { capitalised, formatNumber } from '@/lib/engine/words';
import type { Attack } from '@/lib/rulesets/whitebox/attack';
import { readCreature, type Creature } from '@/lib/rulesets/whitebox/creature';
import { acWords, figuresOf } from '@/lib/rulesets/whitebox/creature-figures';
import { TAG_TEXTS } from '@/lib/rulesets/whitebox/gear/tags';
import { Part, StatLine } from './stat-line';

const SPECIALS = [
  { kind: 'attack', title: 'Special' },
  { kind: 'defence', title: 'Defences' },
] as const;

function Figures({ creature, name }: { creature: Creature; name: string }): ReactElement {
  const { hitDice, ac, move, morale } = creature;
  const { hp, hpDice, bonus, save, xp } = figuresOf(creature);
  const rolls = (notation: string, what: string, figure: string | number): ReactElement => (
    <Rollable notation={notation} label={`${name}: ${what}`}>
      {figure}
    </Rollable>
  );
  const figures = {
    HD: hpDice ? rolls(hpDice, 'hit points', hitDice) : hitDice,
    HP: formatNumber(hp),
    AC: <span title="Ascending, and descending in brackets">{acWords(ac)}</span>,
    'To hit': rolls(withBonus('d20', bonus), 'to hit', signed(bonus)),
    Save: rolls('d20', `save, needing ${save}`, save),
    Move: move,
    Morale: morale === null ? 'Fearless' : rolls('2d6', `morale, against ${morale}`, morale),
    XP: formatNumber(xp),
  };
  return <StatLine figures={figures} />;
}

function AttackLine({ attack, by }: { attack: Attack; by: string }): ReactElement {
  const { name, count, damage, tags, onHit } = attack;
  const effects = [damage, onHit].filter(Boolean).join(', and ');
  return (
    <>
      <b>
        {name}
        {count > 1 && ` ×${count}`}
      </b>{' '}
      <DiceText text={effects} label={`${by}: ${name}`} />{' '}
      {tags.map((tag) => (
        <span key={tag} className="mr-1">
          <Chip title={TAG_TEXTS[tag]}>{tag}</Chip>
        </span>
      ))}
    </>
  );
}

export function StatBlock(props: { creature: unknown; name?: string }): ReactElement {
  const creature = useCalledBy(readCreature(props.creature), props.name);
  const { name = creature.name } = props;
  const { id, type, isLeader, attacks, specials, appearing, notes } = creature;
  const kind = [capitalised(type), name !== creature.name && `as ${creature.name}`];

  const underName = (
    <>
      {kind.filter(Boolean).join(' · ')}{' '}
      {isLeader && (
        <Chip tone="amber" title="Its side checks morale when it falls">
          leader
        </Chip>
      )}
    </>
  );
  return (
    <StatBlockFrame name={name} kind={underName}>
      <Lineage creatureId={id} />
      <Figures creature={creature} name={name} />
      <Part title="Attacks">
        {attacks.length === 0 && <p className="text-soft">None</p>}
        {attacks.map((attack, place) => (
          <p key={place}>
            {place > 0 && <span className="text-soft">or </span>}
            <AttackLine attack={attack} by={name} />
          </p>
        ))}
      </Part>
      {SPECIALS.map(({ kind, title }) => {
        const listed = specials.filter((special) => special.kind === kind);
        if (listed.length === 0) return null;
        return (
          <Part key={kind} title={title}>
            {listed.map((special, place) => (
              <p key={place}>
                <b>{special.name}.</b>{' '}
                <DiceText text={special.text} label={`${name}: ${special.name}`} />
              </p>
            ))}
          </Part>
        );
      })}
      {appearing && (
        <Part title="Appearing">
          <p>
            <DiceText text={appearing} label={`${name}: number appearing`} />
          </p>
        </Part>
      )}
      {notes && (
        <Part title="In play">
          <p className="text-soft whitespace-pre-line">
            <DiceText text={notes} label={name} />
          </p>
        </Part>
      )}
    </StatBlockFrame>
  );
}
