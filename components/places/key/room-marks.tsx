import { Eye, MapPin } from 'lucide-react';
import type { ReactElement } from 'react';

export interface RoomMarksProps {
  hasParty: boolean;
  isRevealed: boolean;
}

export function RoomMarks({ hasParty, isRevealed }: RoomMarksProps): ReactElement {
  return (
    <span className="inline-flex w-9 shrink-0 justify-end gap-1.5 align-middle print:hidden">
      {hasParty && (
        <MapPin role="img" aria-label="The party is here" size={14} className="text-amber" />
      )}
      {isRevealed && <Eye role="img" aria-label="Revealed" size={14} className="text-teal" />}
    </span>
  );
}
