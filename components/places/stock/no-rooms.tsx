'use client';

import { Dices, PencilRuler, SquareDashed } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { isBlank } from '@/lib/places/generate/building';
import { useDesk } from '../desk';
import { takeUp } from '../draw/kit';
import { GenerateDialog } from '../generate/generate-dialog';
import { Scrolling } from '../site/view-parts';

export function NoRooms(): ReactElement {
  const { site, level, openView, setDrawing } = useDesk();
  const [isGenerating, setGenerating] = useState(false);
  // A plan never goes over a picture, and would make another level.
  const canGenerate = isBlank(site, level);

  function draw(): void {
    takeUp('rectangle');
    setDrawing(true);
    openView('map');
  }

  const action = (
    <>
      {canGenerate && (
        <Button tone="go" icon={Dices} onClick={() => setGenerating(true)}>
          Generate a plan
        </Button>
      )}
      <Button tone={canGenerate ? 'plain' : 'go'} icon={PencilRuler} onClick={draw}>
        Draw the rooms
      </Button>
    </>
  );
  return (
    <Scrolling label="Stocking" className="pt-6">
      <EmptyState icon={SquareDashed} title={`${level.name} has no rooms to stock`} action={action}>
        Stocking fills rooms with monsters, treasure and traps. Make the rooms first, and then one
        press rolls them all.
      </EmptyState>
      {isGenerating && <GenerateDialog onClose={() => setGenerating(false)} />}
    </Scrolling>
  );
}
