import type { ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { useFightView } from '@/components/table/fight-view';
import { linesOf, type Rosters } from '@/lib/prep/outlook';
import { forecastCount } from '@/lib/prep/roster-count';
import { sumOf, type Weighing } from './weigh';

/** What the figures take for granted, a sentence each. */
function caveatsOf(fight: Rosters, { levels, foes, gauge }: Weighing): string[] {
  const lines = linesOf(fight);
  const without = gauge && foes.length > 0 ? ` Without them: ${gauge.label}.` : '';
  return [
    lines.length > fight.roster.length && `Waves count as if all came at once.${without}`,
    lines.some((line) => forecastCount(line, levels.length).isRolled) &&
      'Dice count as the middle of their range.',
    lines.some(({ side }) => side === 'party') && 'Allies are left out.',
  ].filter((caveat) => caveat !== false);
}

interface WorkingProps {
  fight: Rosters;
  weighing: Weighing;
  /** The fight without its waves. */
  opening: Weighing;
}

/** How the difficulty came about, or, under rules that have none, what the fight pays. */
export function Working({
  fight,
  weighing: { foes, gauge },
  opening,
}: WorkingProps): ReactElement | null {
  const view = useFightView();
  const { spoilsInView } = usePanels();
  if (foes.length === 0) return null;
  const worth = { xp: sumOf(foes, ({ xp }) => xp), coin: sumOf(foes, ({ coin = 0 }) => coin) };
  const steps = gauge?.working ?? spoilsInView?.(view, worth) ?? [];

  return (
    <div className="border-t px-4 py-2.5">
      <h3 className="label mb-1">{gauge ? 'The working' : 'What winning pays'}</h3>
      <ul aria-label="Working" className="text-soft text-xs leading-[18px] tabular-nums">
        {[...steps, ...caveatsOf(fight, opening)].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}
