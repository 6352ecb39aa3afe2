import clsx from 'clsx';
import { Eye, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { Dialog, DialogButtons } from '@/components/ui/dialog';
import { useCampaign } from '@/lib/client/use-campaign';
import { useDesk } from '../desk';
import { PictureChooser } from './picture-chooser';
import { PictureScale } from './picture-scale';
import type { LevelPicture, PictureSlot } from './use-level-picture';

const WORDS = {
  map: {
    title: 'Your map',
    blank: 'Drop or paste a picture. Rooms that you have drawn stay, as outlines on it.',
    remove: 'Remove the picture',
  },
  players: {
    title: 'Players’ version',
    blank: 'Optional: the same map, in the same proportions, without keys or secret doors.',
    remove: 'Remove the players’ version',
  },
};

function Slot({ picture, slot }: { picture: LevelPicture; slot: PictureSlot }): ReactElement {
  const { api } = useCampaign();
  const image = picture[slot];
  const { title, blank, remove } = WORDS[slot];
  const isSeen = image !== undefined && image === (picture.players ?? picture.map);
  const frame = 'h-44 w-full rounded-[10px] border';

  return (
    <section aria-label={title} data-picture={slot} className="grid min-w-0 content-start gap-2">
      <div className="flex h-5 items-center gap-2">
        <h3 className="label shrink-0">{title}</h3>
        <span className="text-faint truncate text-xs">{image?.name}</span>
      </div>
      {image ? (
        <img
          src={`${api}/images/${image.id}`}
          alt=""
          draggable={false}
          className={clsx(frame, 'bg-black object-contain', isSeen && 'border-teal')}
        />
      ) : (
        <p
          className={clsx(
            frame,
            'text-soft grid place-content-center border-dashed px-8 text-center',
          )}
        >
          {blank}
        </p>
      )}
      <div className="flex flex-wrap items-center gap-1.5">
        <PictureChooser picture={picture} slot={slot}>
          {image ? 'Replace' : 'Choose a file'}
        </PictureChooser>
        {image && <IconButton icon={X} label={remove} onClick={() => picture.remove(slot)} />}
      </div>
    </section>
  );
}

interface PictureDialogProps {
  picture: LevelPicture;
  onClose(): void;
}

export function PictureDialog({ picture, onClose }: PictureDialogProps): ReactElement {
  const { level } = useDesk();
  const { map, players, adding } = picture;

  return (
    <Dialog title={`The picture of ${level.name}`} width={map ? 'wide' : 'usual'} onClose={onClose}>
      <div className={clsx('grid gap-5', map && 'sm:grid-cols-2')}>
        <Slot picture={picture} slot="map" />
        {map && <Slot picture={picture} slot="players" />}
      </div>
      {map && (
        <p className="bg-teal/10 text-teal mt-4 flex gap-2 rounded-lg px-3 py-2">
          <Eye aria-hidden size={16} className="mt-0.5 shrink-0" />
          {players
            ? 'Revealed rooms are cut from the players’ version. Your own map is never sent to them.'
            : 'Whatever is painted inside an outline reaches the players when you reveal that room: keys, traps and secret-door marks too. Add a players’ version to keep those back.'}
        </p>
      )}
      {map && <PictureScale map={map} />}
      <DialogButtons>
        <p role="status" className="text-soft min-w-0 flex-1 truncate">
          {adding && `Adding ${adding}…`}
        </p>
        <Button onClick={onClose}>Done</Button>
      </DialogButtons>
    </Dialog>
  );
}
