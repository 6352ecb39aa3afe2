'use client';

import clsx from 'clsx';
import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '@/components/ui/button';
import { notify } from '@/lib/client/notices';
import { plainText, retype, type Layer } from '@/lib/prep/markdown';
import { Editable } from '../editing/editable';
import { InPlaceEditor, type EditorControl } from '../editing/in-place-editor';
import { usePage } from '../page/page-context';
import { Passage } from '../page/prose';
import { LayerSwitch } from './box-parts';

interface LayerEditorProps extends EditorControl {
  layer?: Layer;
  /** Every layer of the box. A layer is switched on by its condition, so no two can share one. */
  layers: Layer[];
  onSave(layer: Layer): boolean;
}

export function LayerEditor({ layer, layers, onSave, ...control }: LayerEditorProps): ReactElement {
  const { nameOf } = usePage();
  const before = layer?.spoken ?? '';

  function save({ condition, spoken }: Layer): boolean {
    const isTaken = layers.some((other) => other !== layer && other.condition === condition);
    if (condition && !isTaken) return onSave({ condition, spoken: retype(before, spoken, nameOf) });
    notify(
      isTaken ? 'This read-aloud has a layer for that already.' : 'Say when this layer applies.',
    );
    return false;
  }

  return (
    <InPlaceEditor
      {...control}
      fields={[
        {
          key: 'condition',
          label: 'When it applies',
          example: 'If the miller is along',
          value: layer?.condition ?? '',
        },
        {
          key: 'spoken',
          label: 'Words to add',
          example: 'Beside you, the miller takes off his cap.',
          value: plainText(before, nameOf),
          isProse: true,
          className: 'font-spoken text-base leading-[1.55]',
        },
      ]}
      onSave={save}
    />
  );
}

interface LayerViewProps extends Pick<LayerEditorProps, 'layers' | 'onSave'> {
  layer: Layer;
  isOn: boolean;
  onSwitch(isOn: boolean): void;
  onDelete(): void;
}

export function LayerView({
  layer,
  isOn,
  onSwitch,
  onDelete,
  ...editing
}: LayerViewProps): ReactElement {
  return (
    <div className="group/layer mt-3 grid grid-cols-1 gap-1 border-t border-dashed pt-2">
      <div className="flex items-center justify-between gap-2 font-sans text-[13px]">
        <LayerSwitch condition={layer.condition} isOn={isOn} onSwitch={onSwitch} />
        <IconButton
          icon={Trash2}
          label={`Delete the layer “${layer.condition}”`}
          onClick={onDelete}
          className="h-6! opacity-0 group-hover/layer:opacity-100 focus-visible:opacity-100 pointer-coarse:opacity-60"
        />
      </div>
      <Editable
        label={`Edit the layer “${layer.condition}”`}
        className={clsx('min-h-6', !isOn && 'text-faint')}
        editor={(control) => <LayerEditor {...control} {...editing} layer={layer} />}
      >
        <Passage markdown={layer.spoken} />
      </Editable>
    </div>
  );
}
