import { useState } from 'react';
import { useUploadImage } from '@/components/share/use-add-image';
import { dismissProblems, notify } from '@/lib/client/notices';
import { usePrepActions, useRecord } from '@/lib/client/prep';
import { haveSameProportions, playersVersionProblem, type Size } from '@/lib/places/draw/picture';
import { changed } from '@/lib/prep/change';
import type { PrepImage } from '@/lib/prep/records/image';
import { useDesk } from '../desk';

export type PictureSlot = 'map' | 'players';

export interface LevelPicture {
  map: PrepImage | undefined;
  players: PrepImage | undefined;
  /** The name of the file that is on its way up. */
  adding: string | null;
  choose(slot: PictureSlot, image: PrepImage): void;
  upload(slot: PictureSlot, file: File): Promise<void>;
  remove(slot: PictureSlot): void;
}

/** Null if the browser cannot read it, and the server then says why. */
function measure(file: File): Promise<Size | null> {
  const image = new Image();
  const size = new Promise<Size | null>((resolve) => {
    image.onload = () => resolve({ width: image.naturalWidth, height: image.naturalHeight });
    image.onerror = () => resolve(null);
  });
  image.src = URL.createObjectURL(file);
  return size.finally(() => URL.revokeObjectURL(image.src));
}

export function useLevelPicture(onMapSet?: () => void): LevelPicture {
  const { site, level } = useDesk();
  const { edit } = usePrepActions();
  const uploadImage = useUploadImage();
  const map = useRecord('image', level.imageId);
  const players = useRecord('image', level.playersImageId);
  const [adding, setAdding] = useState<string | null>(null);

  function setMap(image: PrepImage): void {
    const isParted = players !== undefined && !haveSameProportions(players, image);
    const fields = { imageId: image.id, ...(isParted && { playersImageId: null }) };
    const label = `${map ? 'replacing' : 'adding'} the picture of ${level.name}`;
    if (!edit(label, [changed(level, fields)])) return;
    if (isParted) notify('The players’ version has other proportions, so it was taken off.');
    else if (map && players) notify('The players’ version is still the old one.', 'done');
    else if (map) notify('The picture is replaced. Check that the outlines still fit it.', 'done');
    onMapSet?.();
  }

  function suitsPlayers(name: string, size: Size | null): boolean {
    const problem = size && map && playersVersionProblem(name, size, map);
    if (problem) notify(problem);
    return !problem;
  }

  function choose(slot: PictureSlot, image: PrepImage): void {
    // What was said of an earlier file no longer holds.
    dismissProblems();
    if (slot === 'map') setMap(image);
    else if (suitsPlayers(image.name, image)) {
      edit('setting the players’ version', [changed(level, { playersImageId: image.id })]);
    }
  }

  async function upload(slot: PictureSlot, file: File): Promise<void> {
    // Measured first, so that a refused version is not left among the campaign's images.
    if (slot === 'players' && !suitsPlayers(file.name, await measure(file))) return;
    // Browsers call every screenshot "image.png".
    const name = file.name === 'image.png' ? `${site.record.name}, ${level.name}` : undefined;
    setAdding(file.name);
    const image = await uploadImage(file, name).finally(() => setAdding(null));
    if (image) choose(slot, image);
  }

  function remove(slot: PictureSlot): void {
    const what = slot === 'map' ? `the picture of ${level.name}` : 'the players’ version';
    const fields = { playersImageId: null, ...(slot === 'map' && { imageId: null }) };
    edit(`removing ${what}`, [changed(level, fields)]);
  }

  return { map, players, adding, choose, upload, remove };
}
