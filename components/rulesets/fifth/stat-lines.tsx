import { Fragment, type ReactElement, type ReactNode } from 'react';
import { ABILITIES, shortAbilityName, type Creature } from '@/lib/rulesets/fifth/creature';
import { detailLines } from '@/lib/rulesets/fifth/describe';
import { D20Roll } from './d20-roll';
import { LiveText } from './live-text';

interface StatLinesProps {
  creature: Creature;
  name?: string;
}

/** Speed, saves, skills, defences, senses and languages. */
export function StatLines({ creature, name = creature.name }: StatLinesProps): ReactElement {
  const saves = ABILITIES.flatMap((ability): Bonus[] => {
    const bonus = creature.saves[ability];
    return bonus === undefined ? [] : [[shortAbilityName(ability), bonus]];
  });
  const skills = Object.entries(creature.skills);

  return (
    <dl className="grid break-inside-avoid grid-cols-[5.5rem_minmax(0,1fr)] items-baseline gap-x-2 gap-y-1">
      <Line label="Speed">{creature.speed}</Line>
      {saves.length > 0 && (
        <Line label="Saves">
          <Bonuses bonuses={saves} labelFor={(ability) => `${name}: ${ability} save`} />
        </Line>
      )}
      {skills.length > 0 && (
        <Line label="Skills">
          <Bonuses bonuses={skills} labelFor={(skill) => `${name}: ${skill}`} />
        </Line>
      )}
      {detailLines(creature).map(({ label, text }) => (
        <Line key={label} label={label}>
          <LiveText text={text} label={name} />
        </Line>
      ))}
    </dl>
  );
}

function Line({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <>
      <dt className="label">{label}</dt>
      <dd className="wrap-anywhere">{children}</dd>
    </>
  );
}

type Bonus = [name: string, bonus: number];

interface BonusesProps {
  bonuses: Bonus[];
  labelFor: (name: string) => string;
}

function Bonuses({ bonuses, labelFor }: BonusesProps): ReactElement[] {
  return bonuses.map(([name, bonus], index) => (
    <Fragment key={name}>
      <span className="whitespace-nowrap">
        {name} <D20Roll bonus={bonus} label={labelFor(name)} />
        {index < bonuses.length - 1 && ','}
      </span>{' '}
    </Fragment>
  ));
}
