import { ImagePlus, Images } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { Button, type ButtonTone } from '@/components/ui/button';
import { Menu, MenuItem } from '@/components/ui/menu';
import { useRecords } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { IMAGE_TYPES } from '@/lib/formats/image-upload';
import type { LevelPicture, PictureSlot } from './use-level-picture';

interface PictureChooserProps {
  picture: LevelPicture;
  slot: PictureSlot;
  tone?: ButtonTone;
  children: string;
}

/** A picture from a file, or from among those that the campaign has already. */
export function PictureChooser({
  picture,
  slot,
  tone,
  children,
}: PictureChooserProps): ReactElement {
  const { api } = useCampaign();
  const picker = useRef<HTMLInputElement>(null);
  const images = (useRecords('image') ?? [])
    .filter(({ id }) => id !== picture.map?.id && id !== picture.players?.id)
    .sort((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true }));
  const isBusy = picture.adding !== null;

  return (
    <>
      <Button
        tone={tone}
        icon={ImagePlus}
        disabled={isBusy}
        onClick={() => picker.current?.click()}
      >
        {children}
      </Button>
      {images.length > 0 && (
        <Menu
          trigger={
            <Button icon={Images} disabled={isBusy}>
              From the campaign
            </Button>
          }
        >
          <div className="max-h-72 max-w-80 overflow-y-auto">
            {images.map((image) => (
              <MenuItem key={image.id} onSelect={() => picture.choose(slot, image)}>
                <span className="flex items-center gap-2.5 wrap-anywhere">
                  <img
                    src={`${api}/images/${image.id}`}
                    alt=""
                    loading="lazy"
                    className="h-9 w-12 shrink-0 rounded bg-black object-contain"
                  />
                  {image.name}
                </span>
              </MenuItem>
            ))}
          </div>
        </Menu>
      )}
      <input
        ref={picker}
        hidden
        type="file"
        accept={IMAGE_TYPES.join()}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) void picture.upload(slot, file);
          target.value = '';
        }}
      />
    </>
  );
}
