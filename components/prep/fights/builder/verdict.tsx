import clsx from 'clsx';
import type { ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { useFightView, useListedFigures } from '@/components/table/fight-view';
import { Chip } from '@/components/ui/chip';
import { counted, formatNumber } from '@/lib/engine/words';
import { Meter, toneOf } from './meter';
import { PartyChoice, type ChosenParty } from './party-choice';
import { sumOf, type Weighing } from './weigh';

function Neighbour({ levels, foes, gauge }: Weighing): ReactElement {
  const heroes = counted(levels.length, 'hero', 'heroes');
  return (
    <li className="grid min-w-0 flex-1 grid-cols-[minmax(0,1fr)_auto] items-center gap-x-2 rounded-lg border px-2.5 py-1 text-xs">
      <b className="truncate">{heroes}</b>{' '}
      {gauge && (
        <>
          <Chip tone={toneOf(gauge)} className="justify-self-end">
            {gauge.label}
          </Chip>{' '}
          <Meter label={`Difficulty for ${heroes}`} gauge={gauge} />
        </>
      )}
      <span className="text-soft text-right">{counted(foes.length, 'foe')}</span>
    </li>
  );
}

interface VerdictProps {
  party: ChosenParty;
  weighing: Weighing;
  neighbours: Weighing[];
}

/** How the fight stands: its difficulty where the rules have one, and otherwise its size. */
export function Verdict({ party, weighing, neighbours }: VerdictProps): ReactElement {
  const { foes, gauge } = weighing;
  const view = useFightView();
  const figuresOf = useListedFigures();
  const { TermsNote } = usePanels();
  const hasFoes = foes.length > 0;
  const hp = sumOf(foes, (foe) => figuresOf(foe).maxHp);
  const countsVary = neighbours.some((each) => each.foes.length !== foes.length);

  return (
    <section
      aria-label={gauge ? 'Difficulty' : 'Totals'}
      className="grid grid-cols-1 gap-2 border-b px-4 pt-2.5 pb-3"
    >
      <PartyChoice party={party} />
      <p role="status" className="flex flex-wrap items-baseline justify-between gap-x-2">
        <b className={clsx('font-title text-[26px] leading-8', gauge?.isDangerous && 'text-red')}>
          {hasFoes ? (gauge?.label ?? counted(foes.length, 'foe')) : 'No foes yet'}
        </b>{' '}
        {hasFoes && (
          <span className="text-soft text-[13px] tabular-nums">
            {gauge && `${formatNumber(gauge.score)} ${gauge.unit} · `}
            {formatNumber(hp)} HP{foes[0] && figuresOf(foes[0]).at}
          </span>
        )}
      </p>
      {gauge && <Meter label="Difficulty" gauge={gauge} hasScale />}
      {gauge && hasFoes && <p className="min-h-[2lh] text-[13px]">{gauge.room.join(' ')}</p>}
      {hasFoes && (gauge || countsVary) && (
        <ul aria-label="One hero fewer and one more" className="flex gap-1.5">
          {neighbours.map((each) => (
            <Neighbour key={each.levels.length} {...each} />
          ))}
        </ul>
      )}
      {TermsNote && <TermsNote terms={view.plannedTerms ?? {}} />}
    </section>
  );
}
