import { BellRing, Footprints, Swords, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { Chip, type ChipTone } from '@/components/ui/chip';
import type { Resident } from '@/lib/places/roster';

export interface Mark {
  words: string;
  icon: LucideIcon;
  tone: ChipTone;
}

const PATROL: Mark = { words: 'Patrol', icon: Footprints, tone: 'plain' };
const ALERTED: Mark = { words: 'Alerted', icon: BellRing, tone: 'amber' };
const FIGHTING: Mark = { words: 'Fighting', icon: Swords, tone: 'red' };

export function marksOf({ post, isAlerted, isWipedOut, fightId }: Resident): Mark[] {
  if (isWipedOut) return [];
  if (fightId !== null) return [FIGHTING];
  return [...(post.mobility === 'patrol' ? [PATROL] : []), ...(isAlerted ? [ALERTED] : [])];
}

interface GroupMarksProps {
  resident: Resident;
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
