import clsx from 'clsx';
import { ImagePlus, Images } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Loading } from '@/components/ui/page';
import { useRecords } from '@/lib/client/prep';
import { IMAGE_TYPES } from '@/lib/formats/image-upload';
import type { PrepImage } from '@/lib/prep/records/image';
import { ImageCard } from './image-card';
import { useAddImage } from './use-add-image';
import { useDroppedFiles } from './use-dropped-files';

function Gallery({ images }: { images: PrepImage[] | undefined }): ReactElement {
  if (!images) return <Loading what="the images" />;
  if (images.length === 0) {
    return (
      <EmptyState icon={Images} title="No images yet">
        A map, a portrait, the letter found on the body. Add them now, and show each in one press
        when its moment comes.
      </EmptyState>
    );
  }
  const byName = images.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  return (
    <ul className="grid grid-cols-[repeat(auto-fill,minmax(11rem,1fr))] gap-3">
      {byName.map((image) => (
        <ImageCard key={image.id} image={image} />
      ))}
    </ul>
  );
}

export function ImageShelf(): ReactElement {
  const images = useRecords('image');
  const addImage = useAddImage();
  const picker = useRef<HTMLInputElement>(null);
  const [waiting, setWaiting] = useState(0);

  async function addAll(files: File[]): Promise<void> {
    setWaiting((count) => count + files.length);
    for (const file of files) {
      await addImage(file);
      setWaiting((count) => count - 1);
    }
  }
  const isOver = useDroppedFiles((files) => void addAll(files));

  return (
    <section
      aria-label="Images"
      className={clsx(
        'rounded-md',
        isOver && 'outline-amber outline-2 outline-offset-8 outline-dashed',
      )}
    >
      <div className="mb-2.5 flex flex-wrap items-center gap-x-3 gap-y-1">
        <h2 className="label">Images</h2>
        <p role="status" className="text-soft flex-1 text-[13px]">
          {waiting > 0
            ? `Adding ${waiting === 1 ? 'an image' : `${waiting} images`}…`
            : 'Drop files here to keep for later. Paste one on any page to show it at once.'}
        </p>
        <Button icon={ImagePlus} onClick={() => picker.current?.click()}>
          Add images
        </Button>
        <input
          ref={picker}
          hidden
          type="file"
          multiple
          accept={IMAGE_TYPES.join()}
          onChange={({ target }) => {
            void addAll([...(target.files ?? [])]);
            target.value = '';
          }}
        />
      </div>
      <Gallery images={images} />
    </section>
  );
}
