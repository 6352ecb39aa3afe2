'use client';

import clsx from 'clsx';
import { Dices, PencilRuler } from 'lucide-react';
import Link from 'next/link';
import { useState, type ReactElement, type ReactNode } from 'react';
import { AddButton } from '@/components/prep/editing/add-button';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { useCampaign } from '@/lib/client/use-campaign';
import { nextUnplaced } from '@/lib/places/draw/drawing-room';
import { useDesk } from '../desk';
import { GenerateDialog } from '../generate/generate-dialog';
import { takeUp } from './kit';
import { PictureChooser } from './picture-chooser';
import { useIncomingPicture } from './use-incoming-picture';
import { useLevelPicture } from './use-level-picture';
import { GridSketch, LoopSketch, PictureSketch } from './way-sketches';

interface WayProps {
  sketch: ReactElement;
  title: string;
  words: string;
  isLit?: boolean;
  children: ReactNode;
}

function Way({ sketch, title, words, isLit, children }: WayProps): ReactElement {
  return (
    <li
      className={clsx(
        'bg-panel flex items-center gap-4 rounded-[10px] border p-3',
        isLit && 'border-amber border-dashed',
      )}
    >
      {sketch}
      <div className="min-w-0">
        <h3 className="font-semibold">{title}</h3>
        <p aria-live="polite" className="text-soft text-[13px] wrap-anywhere">
          {words}
        </p>
        <div className="mt-2 flex flex-wrap gap-1.5">{children}</div>
      </div>
    </li>
  );
}

/** Three ways to a map. Where rooms are keyed without one, it `isQuiet`: a line that leads to them. */
export function BlankLevel({ isQuiet = false }: { isQuiet?: boolean }): ReactElement {
  const { site, level, room, openRoom, setDrawing } = useDesk();
  const { home } = useCampaign();
  const [dialog, setDialog] = useState<'ways' | 'generate'>();

  function startDrawing(): void {
    // Rooms that are keyed already are put on the map first.
    const first = room ?? nextUnplaced(site, level.id);
    if (first) openRoom(first.id);
    takeUp('rectangle');
    setDrawing(true);
  }

  const picture = useLevelPicture(startDrawing);
  const isOver = useIncomingPicture(picture);

  const close = (): void => setDialog(undefined);
  const generator = dialog === 'generate' && <GenerateDialog onClose={close} />;
  const ways = (
    <ul className="grid gap-2.5">
      <Way
        sketch={<PictureSketch />}
        title="Use a picture"
        isLit={isOver}
        words={
          picture.adding
            ? `Adding ${picture.adding}…`
            : 'Drop or paste it here, then outline its rooms. Players see only what you reveal.'
        }
      >
        <PictureChooser picture={picture} slot="map" tone="go">
          Upload a picture
        </PictureChooser>
      </Way>
      <Way
        sketch={<GridSketch />}
        title="Draw it"
        words="Drag out rooms and join them. Walls, doors and passages draw themselves."
      >
        <Button icon={PencilRuler} onClick={startDrawing}>
          Draw on a grid
        </Button>
      </Way>
      <Way
        sketch={<LoopSketch />}
        title="Have one made"
        words="Connected rooms with loops, ready to key and yours to change."
      >
        <Button icon={Dices} onClick={() => setDialog('generate')}>
          Generate a plan
        </Button>
      </Way>
    </ul>
  );

  if (isQuiet) {
    return (
      <div className="text-faint flex items-center gap-1 border-t px-6 py-1.5 text-xs">
        {picture.adding ? 'Adding the picture…' : 'This level has no map.'}
        <AddButton onClick={() => setDialog('ways')}>Add a map</AddButton>
        {dialog === 'ways' && (
          <Dialog title={`A map for ${level.name}`} onClose={close}>
            {ways}
          </Dialog>
        )}
        {generator}
      </div>
    );
  }
  return (
    <div className="bg-page absolute inset-0 flex overflow-y-auto p-5 print:hidden">
      <div className="m-auto grid w-full max-w-xl gap-3">
        <h2 className="font-title text-center text-xl font-semibold wrap-anywhere">
          {level.name} has no map yet
        </h2>
        {ways}
        <p className="text-faint text-center text-[13px]">
          A map is optional. Rooms can be keyed and joined without one, and outlined later. A plan
          from Watabou or donjon is{' '}
          <Link href={`${home}/import`} prefetch={false} className="text-soft underline">
            imported
          </Link>{' '}
          as a site of its own.
        </p>
      </div>
      {generator}
    </div>
  );
}
