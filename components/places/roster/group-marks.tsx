import { BellRing, Footprints, Hourglass, Swords, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { Chip, type ChipTone } from '@/components/ui/chip';
import type { LiveResident } from './mid-fight';

export interface Mark {
  words: string;
  icon: LucideIcon;
  tone: ChipTone;
}

const PATROL: Mark = { words: 'Patrol', icon: Footprints, tone: 'plain' };
const ALERTED: Mark = { words: 'Alerted', icon: BellRing, tone: 'amber' };
const FIGHTING: Mark = { words: 'Fighting', icon: Swords, tone: 'red' };
const WAITING: Mark = { words: 'Wave', icon: Hourglass, tone: 'plain' };

export function marksOf(resident: LiveResident): Mark[] {
  const { post, isAlerted, isWipedOut, fightId, isWaiting } = resident;
  if (isWipedOut) return [];
  if (fightId !== null) return [isWaiting ? WAITING : FIGHTING];
  return [...(post.mobility === 'patrol' ? [PATROL] : []), ...(isAlerted ? [ALERTED] : [])];
}

/** The colour of a mark that is shown as its icon alone. */
export function lookOf({ tone }: Mark): string {
  if (tone === 'red') return 'text-red';
  return tone === 'amber' ? 'text-amber' : 'text-soft';
}

interface GroupMarksProps {
  resident: LiveResident;
  /** How it moves is said elsewhere. */
  omitsPatrol?: boolean;
}

export function GroupMarks({ resident, omitsPatrol }: GroupMarksProps): ReactElement[] {
  return marksOf(resident)
    .filter((mark) => !(omitsPatrol && mark === PATROL))
    .map(({ words, icon: Icon, tone }) => (
      <Chip key={words} tone={tone}>
        <Icon aria-hidden size={12} />
        {words}
      </Chip>
    ));
}
