import { Dices } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { counted } from '@/lib/engine/words';
import { goldWords } from '@/lib/places/stocking/budget';
import type { Standing } from '@/lib/places/stocking/preview/standing';
import { canRoll, type PreviewRow } from '@/lib/places/stocking/preview/rows';
import type { Section } from '@/lib/prep/records/site';
import { MoreRooms } from '../../key/more-rooms';
import { leftWords } from '../budget-meter';
import { KeyRow } from './key-row';
import type { PreviewActions } from './use-room-actions';

/** A long key is drawn this many rooms at a time. */
const BATCH = 60;

interface SectionHeadProps {
  section: Section;
  rows: PreviewRow[];
  /** Gold that its share has left, and gold that its rooms went without. */
  left: number;
  lack: number;
  onRoll(roomIds: string[]): void;
}

function SectionHead({ section, rows, left, lack, onRoll }: SectionHeadProps): ReactElement {
  const roomIds = rows.filter(canRoll).map(({ room }) => room.id);
  const isRolled = rows.some(({ rolled }) => rolled);
  const verb = isRolled ? 'Reroll' : 'Roll';
  return (
    <div className="bg-panel sticky top-0 z-10 flex h-8 items-center gap-2 border-b pr-1 pl-3">
      <h3 className="label truncate">{section.name}</h3>
      <span className="text-faint grow text-xs whitespace-nowrap">
        {counted(rows.length, 'room')}
        {isRolled && ' · '}
        {isRolled && lack > 0 && <span className="text-amber">{goldWords(lack)} short</span>}
        {isRolled && lack === 0 && leftWords(left)}
      </span>
      {roomIds.length > 0 && (
        <Button
          tone="quiet"
          icon={Dices}
          aria-label={`${verb} ${section.name}`}
          onClick={() => onRoll(roomIds)}
        >
          {verb}
        </Button>
      )}
    </div>
  );
}

interface PreviewKeyProps {
  rows: PreviewRow[];
  standing: Standing;
  openId: string | undefined;
  isStocked: boolean;
  actions: PreviewActions;
  onRoll(roomIds: string[]): void;
}

export function PreviewKey(props: PreviewKeyProps): ReactElement {
  const { rows, standing, openId, isStocked, actions, onRoll } = props;
  const { sections } = standing.budget;
  const [most, setMost] = useState(BATCH);
  const openPlace = rows.findIndex(({ room }) => room.id === openId);
  if (openPlace >= most) setMost(openPlace + BATCH / 2);
  const shown = new Set(rows.slice(0, most));

  return (
    <section
      aria-label="The key"
      className="relative min-h-0 flex-1 overflow-x-hidden overflow-y-auto"
    >
      {sections.map(({ section, left }, place) => {
        const here = rows.filter(({ room }) => room.sectionId === section.id);
        if (!here.some((row) => shown.has(row))) return null;
        return (
          <div key={section.id}>
            {sections.length > 1 && (
              <SectionHead
                section={section}
                rows={here}
                left={left}
                lack={standing.lacks[place] ?? 0}
                onRoll={onRoll}
              />
            )}
            <ul>
              {here
                .filter((row) => shown.has(row))
                .map((row) => (
                  <KeyRow
                    key={row.room.id}
                    row={row}
                    isOpen={row.room.id === openId}
                    isStocked={isStocked}
                    actions={actions}
                  />
                ))}
            </ul>
          </div>
        );
      })}
      {rows.length > most && (
        <MoreRooms left={rows.length - most} onWanted={() => setMost(most + BATCH)} />
      )}
    </section>
  );
}
