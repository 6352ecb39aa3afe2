'use client';

import type { ReactElement } from 'react';
import { newRecordId } from '@/lib/client/prep';
import { changed } from '@/lib/prep/change';
import type { Scene } from '@/lib/prep/records/scene';
import { addScene } from '@/lib/prep/scene-edits';
import { readSceneLine } from '@/lib/prep/typed/scene-line';
import { InPlaceEditor, type EditorControl } from '../editing/in-place-editor';
import { usePage } from '../page/page-context';

interface SceneEditorProps extends EditorControl {
  /** Without one it adds a scene, at the end of both pages unless `onAdd` puts it somewhere. */
  scene?: Scene;
  onAdd?(scene: Scene): boolean;
}

export function SceneEditor({ scene, onAdd, ...control }: SceneEditorProps): ReactElement {
  const { prep, edit } = usePage();

  function save(values: Pick<Scene, 'name' | 'note'>): boolean {
    if (scene) return edit(`editing ${scene.name}`, [changed(scene, values)]);
    const read = values.note === '' && readSceneLine(values.name);
    const made: Scene = { kind: 'scene', id: newRecordId(), ...(read || values) };
    return onAdd ? onAdd(made) : edit(`adding ${made.name}`, addScene(prep, made));
  }

  return (
    <InPlaceEditor
      {...control}
      className="grid-cols-[2fr_3fr]"
      fields={[
        {
          key: 'name',
          label: 'Scene',
          example: 'The dry mill race',
          value: scene?.name ?? '',
          className: 'font-semibold',
        },
        {
          key: 'note',
          label: 'In a line',
          example: 'Something below turns the wheel.',
          value: scene?.note ?? '',
        },
      ]}
      onSave={save}
    />
  );
}
