'use client';

import clsx from 'clsx';
import { ImagePlus, Images, X } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { useAddImage } from '@/components/share/use-add-image';
import { useDroppedFiles } from '@/components/share/use-dropped-files';
import { Button, IconButton } from '@/components/ui/button';
import { Menu, MenuItem } from '@/components/ui/menu';
import { usePrepActions, useRecords } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { IMAGE_TYPES } from '@/lib/formats/image-upload';
import { changed } from '@/lib/prep/change';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import { ShowMapButton } from './show-map-button';

const SQUARES_ACROSS = 50;

export function MapImage({ fight }: { fight: PlannedFight }): ReactElement {
  const { api } = useCampaign();
  const { edit } = usePrepActions();
  const addImage = useAddImage();
  const images = (useRecords('image') ?? []).toSorted((a, b) => a.name.localeCompare(b.name));
  const map = images.find(({ id }) => id === fight.mapImageId);
  const picker = useRef<HTMLInputElement>(null);
  const [isAdding, setAdding] = useState(false);

  function attach(mapImageId: string | null): void {
    edit(`${mapImageId ? 'attaching' : 'taking off'} the map`, [changed(fight, { mapImageId })]);
  }

  async function upload([file]: File[]): Promise<void> {
    if (!file) return;
    setAdding(true);
    const id = await addImage(file, `Map of ${fight.name}`);
    setAdding(false);
    if (id) attach(id);
  }

  const isOver = useDroppedFiles((files) => void upload(files));
  const hint = map
    ? `At ${SQUARES_ACROSS} squares across, a square is ${Math.round(map.width / SQUARES_ACROSS)} pixels.`
    : `Aim for about ${SQUARES_ACROSS} squares across.`;

  return (
    <div
      className={clsx(
        'grid break-inside-avoid grid-cols-1 gap-2 rounded-md',
        isOver && 'outline-amber outline-2 outline-offset-4 outline-dashed',
      )}
    >
      {map && (
        <img
          src={`${api}/images/${map.id}`}
          alt={`Battle map: ${fight.map.place || fight.name}`}
          width={map.width}
          height={map.height}
          className="max-h-64 w-full rounded-[10px] border bg-black object-contain print:border-0 print:bg-transparent"
        />
      )}
      <div className="flex flex-wrap items-center gap-1.5 print:hidden">
        {map ? (
          <ShowMapButton imageId={map.id} />
        ) : (
          <Button icon={ImagePlus} disabled={isAdding} onClick={() => picker.current?.click()}>
            Attach a map
          </Button>
        )}
        {!map && images.length > 0 && (
          <Menu trigger={<IconButton icon={Images} label="Use one of the campaign’s images" />}>
            <div className="max-h-72 max-w-80 overflow-y-auto wrap-anywhere">
              {images.map(({ id, name }) => (
                <MenuItem key={id} onSelect={() => attach(id)}>
                  {name}
                </MenuItem>
              ))}
            </div>
          </Menu>
        )}
        <p role="status" className="text-faint min-w-32 flex-1 pl-1 text-xs">
          {isAdding ? 'Adding the map…' : hint}
        </p>
        {map && <IconButton icon={X} label="Take the map off" onClick={() => attach(null)} />}
        <input
          ref={picker}
          hidden
          type="file"
          accept={IMAGE_TYPES.join()}
          onChange={({ target }) => {
            void upload([...(target.files ?? [])]);
            target.value = '';
          }}
        />
      </div>
    </div>
  );
}
