import clsx from 'clsx';
import { Eye, Trash2 } from 'lucide-react';
import type { KeyboardEvent, ReactElement } from 'react';
import { IconButton } from '@/components/ui/button';
import { usePrepActions } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { useScreen } from '@/lib/client/use-screen';
import type { PrepImage } from '@/lib/prep/records/image';

export function ImageCard({ image }: { image: PrepImage }): ReactElement {
  const { api } = useCampaign();
  const { view, act } = useScreen();
  const { save, remove } = usePrepActions();
  const isShown = view.scene.kind === 'image' && view.scene.imageId === image.id;

  function rename(input: HTMLInputElement): void {
    const name = input.value.trim();
    const isNew = name !== '' && name !== image.name;
    if (!isNew || !save({ ...image, name }, `renaming ${image.name}`)) input.value = image.name;
  }

  function onKeyDown({ key, currentTarget: input }: KeyboardEvent<HTMLInputElement>): void {
    if (key === 'Escape') input.value = image.name;
    if (key === 'Escape' || key === 'Enter') input.blur();
  }

  return (
    <li
      className={clsx('bg-panel overflow-hidden rounded-[10px] border', isShown && 'border-teal')}
    >
      <button
        type="button"
        aria-label={`Show ${image.name}`}
        aria-pressed={isShown}
        onClick={() => void act({ type: 'show', subject: { kind: 'image', imageId: image.id } })}
        className="group relative block w-full bg-black -outline-offset-2"
      >
        <img
          src={`${api}/images/${image.id}`}
          alt=""
          loading="lazy"
          draggable={false}
          className="aspect-video w-full object-contain"
        />
        <span
          className={clsx(
            'absolute bottom-1.5 left-1.5 flex items-center gap-1 rounded-full px-2 py-0.5 text-xs font-medium',
            isShown ? 'bg-teal text-page' : 'bg-page text-teal group-hover:bg-raised',
          )}
        >
          <Eye aria-hidden size={13} />
          {isShown ? 'Showing' : 'Show'}
        </span>
      </button>
      <div className="flex items-center gap-1 p-1">
        <input
          key={image.name}
          aria-label={`Name of ${image.name}`}
          title="Rename"
          defaultValue={image.name}
          maxLength={200}
          onBlur={({ target }) => rename(target)}
          onKeyDown={onKeyDown}
          className="hover:bg-raised min-w-0 flex-1 truncate rounded-md px-1.5 py-1 text-[13px]"
        />
        <IconButton icon={Trash2} label={`Delete ${image.name}`} onClick={() => remove(image)} />
      </div>
    </li>
  );
}
