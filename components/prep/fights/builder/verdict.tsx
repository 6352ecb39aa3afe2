import clsx from 'clsx';
import type { ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { useFightView, useListedFigures } from '@/components/table/fight-view';
import { Chip } from '@/components/ui/chip';
import type { CreatureSummary } from '@/lib/engine/rule-set';
import { counted, formatNumber } from '@/lib/engine/words';
import { Meter, toneOf } from './meter';
import { PartyChoice, type ChosenParty } from './party-choice';
import type { Weighing } from './weigh';

function sumOf(foes: CreatureSummary[], figure: (foe: CreatureSummary) => number): number {
  return foes.reduce((sum, foe) => sum + figure(foe), 0);
}

function Neighbour({ levels, foes, gauge }: Weighing): ReactElement {
  const heroes = counted(levels.length, 'hero', 'heroes');
  return (
    <li className="grid min-w-0 flex-1 gap-1.5 rounded-lg border px-2.5 py-1.5 text-xs">
      <div className="flex flex-wrap items-center justify-between gap-x-1">
        <span className="text-soft">
          <b className="text-ink">{heroes}</b>, {counted(foes.length, 'foe')}
        </span>{' '}
        {gauge && <Chip tone={toneOf(gauge)}>{gauge.label}</Chip>}
      </div>
      {gauge && <Meter label={`Difficulty for ${heroes}`} gauge={gauge} />}
    </li>
  );
}

interface VerdictProps {
  party: ChosenParty;
  weighing: Weighing;
  neighbours: Weighing[];
  /** What the figures take for granted, a sentence each. */
  caveats: string[];
}

/** How the fight stands: its difficulty where the rules have one, and otherwise its bulk and worth. */
export function Verdict({ party, weighing, neighbours, caveats }: VerdictProps): ReactElement {
  const { foes, gauge } = weighing;
  const view = useFightView();
  const figuresOf = useListedFigures();
  const { spoilsInView, TermsNote } = usePanels();
  const hasFoes = foes.length > 0;
  const worth = { xp: sumOf(foes, ({ xp }) => xp), coin: sumOf(foes, ({ coin = 0 }) => coin) };
  const working = hasFoes ? (gauge?.working ?? spoilsInView?.(view, worth) ?? []) : [];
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
      {hasFoes && (
        <ul aria-label="Working" className="text-soft text-xs leading-[18px] tabular-nums">
          {[...working, ...caveats].map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
      {TermsNote && <TermsNote terms={view.plannedTerms ?? {}} />}
    </section>
  );
}
