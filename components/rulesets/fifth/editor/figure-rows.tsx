import type { ReactElement, ReactNode } from 'react';
import { TypedRow } from '@/components/prep/reskins/typed-over';
import { signed } from '@/lib/dice';
import { formatNumber } from '@/lib/engine/words';
import { ABILITIES, abilityModifier, shortAbilityName } from '@/lib/rulesets/fifth/creature';
import { FIGURES, scoreFigure, SIZES, type Figure } from '@/lib/rulesets/fifth/reskin/figures';
import { useBlock } from './editing';
import { FigureField, saveFigure } from './figure-field';

const BIG = 'min-w-11 text-xl leading-7 font-semibold';

const LINES: [figure: Figure, example: string][] = [
  [FIGURES.speed, '30 ft., fly 60 ft.'],
  [FIGURES.saves, 'Dex +5, Wis'],
  [FIGURES.skills, 'Stealth +6, Perception'],
  [FIGURES.vulnerable, 'radiant'],
  [FIGURES.resistant, 'cold; slashing from nonmagical attacks'],
  [FIGURES.immune, 'fire, poison'],
  [FIGURES.conditionImmunities, 'charmed, prone'],
  [FIGURES.senses, 'darkvision 60 ft.'],
  [FIGURES.languages, 'Common'],
];

/** "Huge dragon, chaotic evil". */
export function KindFigures(): ReactElement {
  const editing = useBlock();
  const { size } = editing.block;
  return (
    <TypedRow>
      <div className="text-soft -ml-1 flex flex-wrap items-baseline gap-1 leading-6">
        <select
          aria-label="Size"
          value={size}
          onChange={({ target }) => saveFigure(editing, FIGURES.size, target.value)}
          className="bg-ink/5 hover:bg-ink/10 *:bg-panel field-sizing-content h-6 rounded-md pl-1"
        >
          {[...new Set([...SIZES, size])].map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
        <FigureField isShort figure={FIGURES.type} example="type" />
        <FigureField isShort figure={FIGURES.subtype} example="subtype" />
        <FigureField isShort figure={FIGURES.alignment} example="alignment" />
      </div>
    </TypedRow>
  );
}

function Vital(props: { label: string; figure: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div className="px-1 not-first:border-l">
      <dt className="label">{props.label}</dt>
      <dd>{props.figure}</dd>
      <dd className="text-soft mt-0.5 text-[13px] leading-6">{props.children}</dd>
    </div>
  );
}

export function VitalFigures(): ReactElement {
  const { initiative, xp } = useBlock().block;
  return (
    <TypedRow>
      <dl className="grid grid-cols-4 py-2.5 text-center tabular-nums">
        <Vital label="AC" figure={<FigureField isShort figure={FIGURES.ac} className={BIG} />}>
          <FigureField isShort figure={FIGURES.acNote} example="armour" />
        </Vital>
        <Vital label="HP" figure={<FigureField isShort figure={FIGURES.hp} className={BIG} />}>
          <FigureField isShort figure={FIGURES.hitDice} blank="hit dice" example="4d8 + 4" />
        </Vital>
        <Vital
          label="Initiative"
          figure={<FigureField isShort figure={FIGURES.initiative} className={BIG} />}
        >
          {initiative === undefined ? 'from Dex' : 'its own'}
        </Vital>
        <Vital label="CR" figure={<FigureField isShort figure={FIGURES.cr} className={BIG} />}>
          {formatNumber(xp)} XP
        </Vital>
      </dl>
    </TypedRow>
  );
}

export function AbilityFigures(): ReactElement {
  const { abilities } = useBlock().block;
  return (
    <TypedRow>
      <dl className="grid grid-cols-6 border-y py-2 text-center tabular-nums">
        {ABILITIES.map((ability) => (
          <div key={ability}>
            <dt className="label">{shortAbilityName(ability)}</dt>
            <dd className="leading-6">
              <FigureField isShort figure={scoreFigure(ability)} className="min-w-8" />{' '}
              <span className="text-soft">{signed(abilityModifier(abilities[ability]))}</span>
            </dd>
          </div>
        ))}
      </dl>
    </TypedRow>
  );
}

export function LineFigures(): ReactElement {
  const { block } = useBlock();
  return (
    <dl className="grid grid-cols-[5.5rem_minmax(0,1fr)] items-baseline gap-x-1 gap-y-1 pt-3 leading-6">
      {LINES.map(([figure, example]) => (
        <div key={figure.label} className="contents">
          <dt className="label">{figure.label}</dt>
          <dd>
            <TypedRow>
              <FigureField figure={figure} blank="none" example={`such as ${example}`} />
              {figure === FIGURES.senses && (
                <span className="ml-1 whitespace-nowrap">
                  passive Perception{' '}
                  <FigureField isShort figure={FIGURES.passivePerception} className="text-center" />
                </span>
              )}
              <p className="text-faint px-1 text-xs wrap-anywhere">{figure.note?.(block)}</p>
            </TypedRow>
          </dd>
        </div>
      ))}
    </dl>
  );
}
