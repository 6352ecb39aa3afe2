'use client';

import type { ReactElement } from 'react';
import type { Scene } from '@/lib/prep/records/scene';
import { addToScene } from '@/lib/prep/scene-edits';
import { NewSpoken } from '../page/new-text';
import { usePage } from '../page/page-context';

/** Writes a read-aloud into a scene's part of the prep read, from either page. */
export function NewSceneBox({ scene, onClose }: { scene: Scene; onClose(): void }): ReactElement {
  const { prep, edit } = usePage();
  const save = (source: string): boolean =>
    edit(`adding a read-aloud to ${scene.name}`, [addToScene(prep, scene.id, source)]);
  return (
    <div className="mt-2 print:hidden">
      <NewSpoken onSave={save} onClose={onClose} />
    </div>
  );
}
