import { MessageSquareQuote, Trash2 } from 'lucide-react';
import { notify } from '@/lib/client/notices';
import { placedIds } from '@/lib/prep/markdown';
import type { Scene } from '@/lib/prep/records/scene';
import { deleteScene, hasText, swapScenes } from '@/lib/prep/scene-edits';
import type { RowAction } from '../editing/row';
import { historyAction } from '../history/show-history';
import { movesAmong } from '../page/moves';
import { usePage } from '../page/page-context';

export function sceneAnchor(sceneId: string): string {
  return `scene-${sceneId}`;
}

export function useSceneActions(scene: Scene, addBox: () => void): RowAction[] {
  const { prep, page, edit } = usePage();
  const sceneIds = placedIds(page.markdown).filter((id) => prep.records.get(id)?.kind === 'scene');

  function remove(): void {
    edit(`deleting ${scene.name}`, deleteScene(prep, scene));
    if (hasText(prep, scene.id))
      notify(`Deleted ${scene.name}, with its text in the prep read. It is in the bin.`, 'done');
  }

  return [
    { label: 'Add a read-aloud', icon: MessageSquareQuote, run: addBox },
    ...movesAmong(sceneIds, scene.id, (otherId) =>
      edit(`moving ${scene.name}`, swapScenes(prep, scene.id, otherId)),
    ),
    historyAction(scene.id),
    { label: 'Delete from both pages', icon: Trash2, danger: true, run: remove },
  ];
}
