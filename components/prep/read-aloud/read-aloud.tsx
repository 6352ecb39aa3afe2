'use client';

import clsx from 'clsx';
import { CornerDownRight, Dices, Layers, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { changed, created } from '@/lib/prep/change';
import * as md from '@/lib/prep/markdown';
import type { RecordOf } from '@/lib/prep/records';
import { placedChecks } from '@/lib/prep/session-edits';
import { NewCheckEditor, useCheckNoun } from '../checks/new-check';
import { AddButton } from '../editing/add-button';
import { Row, type RowAction } from '../editing/row';
import { usePage } from '../page/page-context';
import { Spoken } from '../page/spoken';
import { Asides, BOX_NUMBER } from './box-parts';
import { BoxText } from './box-text';
import { CueEditor, CueView } from './cue';
import { LayerEditor, LayerView } from './layer';
import { ShowButton } from './show-button';
import { useShowing } from './use-showing';

interface ReadAloudProps {
  block: md.ReadAloudBlock;
  moves: RowAction[];
  /** The one-sheet's opening has no title, and its button stands beside the slot's heading. */
  isOpening: boolean;
}

/** A read-aloud on the one-sheet, where each of its parts is edited in place. */
export function ReadAloud({ block, moves, isOpening }: ReadAloudProps): ReactElement {
  const { box } = block;
  const { prep, page, edit, rewrite, nameOf } = usePage();
  const showing = useShowing(page.id, box);
  const checkNoun = useCheckNoun();
  const [adding, setAdding] = useState<'layer' | 'cue' | 'check'>();
  const stopAdding = (): void => setAdding(undefined);
  const number = md.boxesOf(page.markdown).findIndex(({ id }) => id === box.id) + 1;
  const name = isOpening ? 'the opening' : `read-aloud ${number}`;

  const pageWith = (parts: Partial<md.Box>): string =>
    md.replaceBlock(page.markdown, block, md.writeBox({ ...box, ...parts }));
  const save = (parts: Partial<md.Box>): boolean => rewrite(`editing ${name}`, pageWith(parts));

  function cueNewCheck(check: RecordOf<'check' | 'rules'>): void {
    const markdown = pageWith({ cues: [...box.cues, { checkId: check.id, words: '' }] });
    const cued = { ...page, markdown };
    const isSheet = page.role === 'one-sheet';
    const sheet = isSheet ? cued : prep.oneSheet;
    const placed = md.appendToSlot(sheet, md.SHEET_SLOTS.numbers, md.placement(check.id));
    edit(`adding ${check.name}`, [
      created(check),
      changed(prep.oneSheet, { markdown: placed }),
      ...(isSheet ? [] : [changed(page, cued)]),
    ]);
  }

  function saveLayer(index: number, layer: md.Layer): boolean {
    const was = box.layers[index]?.condition ?? '';
    const isSaved = save({ layers: box.layers.with(index, layer) });
    if (isSaved && was !== layer.condition && showing.layers.includes(was)) {
      showing.switchLayers([...showing.layers, layer.condition]);
    }
    return isSaved;
  }

  const hasChecks = placedChecks(prep).length > 0;
  const actions: RowAction[] = [
    { label: 'Add a layer', icon: Layers, run: () => setAdding('layer') },
    {
      label: `Cue a ${checkNoun} from Numbers`,
      icon: CornerDownRight,
      run: hasChecks ? () => setAdding('cue') : undefined,
    },
    { label: `Cue a new ${checkNoun}`, icon: Dices, run: () => setAdding('check') },
    ...(isOpening ? [] : moves),
    {
      label: 'Delete',
      icon: Trash2,
      danger: true,
      run: () => rewrite(`deleting ${name}`, md.removeBlock(page.markdown, block)),
    },
  ];

  return (
    <div
      role="group"
      aria-label={[name, md.plainText(box.title, nameOf)].filter(Boolean).join(': ')}
      className={clsx('break-inside-avoid', !isOpening && 'my-1.5')}
    >
      <Row name={name} actions={actions}>
        {isOpening ? (
          <ShowButton showing={showing} className="absolute -top-[35px] right-0" />
        ) : (
          <div className="mb-1.5 flex items-center gap-2.5 text-sm">
            <span aria-hidden className={BOX_NUMBER}>
              {number}
            </span>
            <BoxText
              label="Title"
              action={`Edit the title of ${name}`}
              markdown={box.title}
              blank="Read aloud"
              className="min-w-0 grow font-semibold"
              onSave={(title) => save({ title })}
            />
            <div className="flex">
              <AddButton aria-label={`Add a layer to ${name}`} onClick={() => setAdding('layer')}>
                Layer
              </AddButton>
              <AddButton
                aria-label={`Add a cue to ${name}`}
                onClick={() => setAdding(hasChecks ? 'cue' : 'check')}
              >
                Cue
              </AddButton>
            </div>
            <ShowButton showing={showing} />
          </div>
        )}
        <div
          className={clsx(
            'spoken-box print:py-1.5 print:text-[1.05em]',
            showing.isOnScreen && 'border-teal!',
          )}
        >
          <Spoken>
            <BoxText
              isProse
              label="Words to read aloud"
              action={`Edit ${name}`}
              markdown={box.spoken}
              blank="What do they see, hear and smell?"
              onSave={(spoken) => save({ spoken })}
            />
            {box.layers.map((layer, index) => (
              <LayerView
                key={index}
                layer={layer}
                layers={box.layers}
                isOn={showing.layers.includes(layer.condition)}
                onSwitch={(isOn) => showing.switchLayer(layer.condition, isOn)}
                onSave={(edited) => saveLayer(index, edited)}
                onDelete={() => save({ layers: box.layers.toSpliced(index, 1) })}
              />
            ))}
          </Spoken>
        </div>
        {adding === 'layer' && (
          <LayerEditor
            layers={box.layers}
            onSave={(layer) => save({ layers: [...box.layers, layer] })}
            onClose={stopAdding}
          />
        )}
        {box.cues.map((cue, index) => (
          <CueView
            key={index}
            cue={cue}
            onSave={(edited) => save({ cues: box.cues.with(index, edited) })}
            onDelete={() => save({ cues: box.cues.toSpliced(index, 1) })}
          />
        ))}
        {adding === 'cue' && (
          <CueEditor onSave={(cue) => save({ cues: [...box.cues, cue] })} onClose={stopAdding} />
        )}
        <Asides asides={box.asides} />
      </Row>
      {adding === 'check' && (
        <NewCheckEditor sessionId={prep.session.id} onSave={cueNewCheck} onClose={stopAdding} />
      )}
    </div>
  );
}
