'use client';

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
  if (line !== 'rule') return <div className="text-[15px] font-medium">{words}</div>;
  return (
    <div className="card border-amber/50 break-inside-avoid">
      <p className="label text-amber mb-0.5">{label}</p>
      <div className="text-[17px] leading-snug font-medium">{words}</div>
    </div>
  );
}
