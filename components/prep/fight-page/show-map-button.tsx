'use client';

import { Eye, Map, Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import { useScreenControls } from '@/components/share/use-screen-controls';
import { Button } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { useScreen } from '@/lib/client/use-screen';

/** While the map is up in a fight, the same button gives the players their turn order back. */
export function ShowMapButton({ imageId }: { imageId: string }): ReactElement {
  const { view, act } = useScreen();
  const { hasFight, show } = useScreenControls();
  const isShown = view.scene.kind === 'image' && view.scene.imageId === imageId;

  if (isShown && !hasFight) {
    return (
      <Chip tone="teal" role="status" className="print:hidden">
        <Eye aria-hidden size={12} /> Players see the map
      </Chip>
    );
  }
  const showMap = (): void => void act({ type: 'show', subject: { kind: 'image', imageId } });
  return (
    <Button
      tone="show"
      icon={isShown ? Swords : Map}
      // If it took the focus, the Enter that lets an attack fly would press it again.
      onMouseDown={(event) => event.preventDefault()}
      onClick={isShown ? () => show('fight') : showMap}
    >
      {isShown ? 'Show the fight' : 'Show the map'}
    </Button>
  );
}
