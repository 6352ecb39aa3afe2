'use client';

import { Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { IconButton } from '@/components/ui/button';
import { usePrepActions } from '@/lib/client/prep';
import { roomTitle } from '@/lib/places/site';
import { budgetOf, goldWords, treasureWords } from '@/lib/places/stocking/budget';
import { specialsOn } from '@/lib/places/stocking/preview/specials';
import type { Group } from '@/lib/prep/records/group';
import { worthOf, type Hoard } from '@/lib/prep/records/hoard';
import { useDesk } from '../../desk';
import { HoardDialog } from '../../hoards/hoard-dialog';
import { ContentIcon } from '../../map/content-marks';
import { GroupDialog } from '../../roster/edit';
import { BudgetMeter } from '../budget-meter';
import { Note } from '../step-parts';

function Special({ special }: { special: Group | Hoard }): ReactElement {
  const { site } = useDesk();
  const { save, remove } = usePrepActions();
  const [isEditing, setEditing] = useState(false);
  const room = site.room(special.roomId);
  const gold = special.kind === 'hoard' ? worthOf(special) : null;
  const dialog = {
    onSave: (edited: Group | Hoard) => save(edited, undefined, special),
    onClose: () => setEditing(false),
  };
  return (
    <li className="flex items-center gap-2 border-t py-1">
      <ContentIcon kind={special.kind === 'hoard' ? 'hoard' : 'monster'} />
      <div className="min-w-0 grow leading-tight wrap-anywhere">
        <b>{special.name}</b> <span className="text-soft">{room && `in ${roomTitle(room)}`}</span>
        <p className="text-faint text-xs tabular-nums">
          {gold === null
            ? 'Kept off the tables'
            : `Takes ${goldWords(gold)} (${treasureWords(gold)}) from the budget`}
        </p>
      </div>
      <IconButton icon={Pencil} label={`Edit ${special.name}`} onClick={() => setEditing(true)} />
      <IconButton icon={Trash2} label={`Delete ${special.name}`} onClick={() => remove(special)} />
      {isEditing && special.kind === 'hoard' && <HoardDialog hoard={special} {...dialog} />}
      {isEditing && special.kind === 'group' && <GroupDialog group={special} {...dialog} />}
    </li>
  );
}

/** Without the preview, since these come first and the next roll makes do with the rest. */
function Cost(): ReactElement | null {
  const { site, state, level, openStep } = useDesk();
  const budget = budgetOf(site, level, state);
  const link = (words: string): ReactElement => (
    <button type="button" className="named text-ink" onClick={() => openStep('budget')}>
      {words}
    </button>
  );
  if (level.treasure === null) {
    if (budget.placed === 0) return null;
    return (
      <Note>
        {goldWords(budget.placed)} will come out of a budget that is not yet rolled.{' '}
        {link('Set the budget')}
      </Note>
    );
  }
  return (
    <>
      <BudgetMeter name={level.name} budget={budget} />
      {budget.left < 0 && (
        <Note>
          These pass the budget by {goldWords(-budget.left)}. They stay, and the dice will place no
          more treasure. {link('Change the budget')}
        </Note>
      )}
      {budget.sections
        .filter(({ left }) => left < 0 && budget.left >= 0)
        .map(({ section, left }) => (
          <Note key={section.id}>
            {section.name} is {goldWords(-left)} past its share. It gets no more, and the other
            sections make up for it.
          </Note>
        ))}
    </>
  );
}

export function Placed(): ReactElement {
  const { site, level } = useDesk();
  const specials = specialsOn(site, level);
  return (
    <div className="grid grid-cols-1 gap-2 empty:hidden">
      {specials.length > 0 && (
        <ul aria-label="Placed" className="border-b">
          {specials.map((special) => (
            <Special key={special.id} special={special} />
          ))}
        </ul>
      )}
      <Cost />
    </div>
  );
}
