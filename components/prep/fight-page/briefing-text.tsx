'use client';

import clsx from 'clsx';
import { Pin } from 'lucide-react';
import type { ReactElement } from 'react';
import { DiceText } from '@/components/table/rollable';
import { usePrepActions } from '@/lib/client/prep';
import { changed } from '@/lib/prep/change';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import { Invitation } from '../editing/add-button';
import { TextToEdit } from '../editing/editable';
import { InPlaceEditor } from '../editing/in-place-editor';
import { useEditing } from '../editing/use-editing';
import { BRIEFING_LINES, type BriefingLine } from '../fights/briefing-lines';

interface BriefingTextProps {
  fight: PlannedFight;
  line: BriefingLine;
}

/** The fight's rule, terrain or ending, edited where it stands. */
export function BriefingText({ fight, line }: BriefingTextProps): ReactElement {
  const { edit } = usePrepActions();
  const [{ control, open }, opener] = useEditing();
  const { label, add, about, example } = BRIEFING_LINES[line];
  const what = label.toLowerCase();
  const text = fight[line];

  if (!text && !control) {
    return (
      <Invitation ref={opener} action={add} onClick={() => open()}>
        {`${about}, kept in view in the tracker: “${example}”`}
      </Invitation>
    );
  }

  const words = control ? (
    <InPlaceEditor
      {...control}
      fields={[{ key: 'text', label, value: text, example }]}
      onSave={(typed) => edit(`editing ${what}`, [changed(fight, { [line]: typed.text })])}
    />
  ) : (
    <TextToEdit keepsPlace label={`Edit ${what}`} opener={opener} open={open}>
      <DiceText text={text} label={fight.name} />
    </TextToEdit>
  );
  const isRule = line === 'rule';
  return (
    <div className={clsx('card break-inside-avoid', isRule && 'border-amber/50')}>
      <p className="mb-1 flex flex-wrap items-center justify-between gap-x-3">
        {/* The slot's own heading already says "Ending". */}
        {line !== 'ending' && (
          <span className={clsx('label', isRule && 'text-amber')}>{label}</span>
        )}
        <span className="text-faint flex items-center gap-1 text-xs print:hidden">
          <Pin aria-hidden size={12} />
          In view in the tracker
        </span>
      </p>
      <div className={clsx('font-medium', isRule ? 'text-[17px] leading-snug' : 'text-[15px]')}>
        {words}
      </div>
    </div>
  );
}
