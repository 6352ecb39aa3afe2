'use client';

import clsx from 'clsx';
import { Pencil, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '@/components/ui/button';
import { capitalised } from '@/lib/engine/words';
import { plainText, retype, type Cue } from '@/lib/prep/markdown';
import { placedChecks } from '@/lib/prep/session-edits';
import { useCheckNoun } from '../checks/new-check';
import { InPlaceEditor, type EditorControl } from '../editing/in-place-editor';
import { useEditing } from '../editing/use-editing';
import { usePage } from '../page/page-context';
import { Passage } from '../page/prose';
import { CUE_ROW, CueArrow, CuedCheck } from './box-parts';

interface CueEditorProps extends EditorControl {
  cue?: Cue;
  onSave(cue: Cue): boolean;
}

export function CueEditor({ cue, onSave, ...control }: CueEditorProps): ReactElement {
  const { prep, nameOf } = usePage();
  const noun = useCheckNoun();
  const before = cue?.words ?? '';
  const ids = new Set(placedChecks(prep).map(({ id }) => id));
  if (cue?.checkId) ids.add(cue.checkId);
  const choices = [
    { value: '', label: `Choose a ${noun}` },
    ...[...ids].map((id) => ({ value: id, label: nameOf(id) })),
  ];
  return (
    <InPlaceEditor
      {...control}
      className="grid-cols-[2fr_3fr]"
      fields={[
        {
          key: 'checkId',
          label: `${capitalised(noun)} in Numbers`,
          value: cue?.checkId ?? '',
          choices,
        },
        {
          key: 'words',
          label: 'When to call for it',
          example: 'for whoever goes first',
          value: plainText(before, nameOf),
        },
      ]}
      onSave={({ checkId, words }) =>
        onSave({ checkId: checkId || null, words: retype(before, words, nameOf) })
      }
    />
  );
}

interface CueViewProps extends Pick<CueEditorProps, 'onSave'> {
  cue: Cue;
  onDelete(): void;
}

export function CueView({ cue, onSave, onDelete }: CueViewProps): ReactElement {
  const [{ control, open }, opener] = useEditing();
  if (control) return <CueEditor {...control} cue={cue} onSave={onSave} />;
  return (
    <div className={clsx('group/cue', CUE_ROW)}>
      <CueArrow />
      <div className="min-w-0 grow wrap-anywhere">
        {cue.words && (
          <div className="text-soft italic first-letter:uppercase">
            <Passage markdown={cue.words} />
          </div>
        )}
        {cue.checkId && <CuedCheck id={cue.checkId} />}
      </div>
      <div className="flex opacity-0 group-hover/cue:opacity-100 focus-within:opacity-100 pointer-coarse:opacity-60">
        <IconButton
          ref={opener}
          icon={Pencil}
          label="Edit the cue"
          onClick={() => open()}
          className="h-6!"
        />
        <IconButton icon={Trash2} label="Delete the cue" onClick={onDelete} className="h-6!" />
      </div>
    </div>
  );
}
