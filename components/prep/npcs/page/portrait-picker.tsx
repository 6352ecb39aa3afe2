'use client';

import clsx from 'clsx';
import { ImagePlus, Upload } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react';
import { useAddImage } from '@/components/share/use-add-image';
import { useDroppedFiles } from '@/components/share/use-dropped-files';
import { pastedImage } from '@/components/share/use-paste-to-show';
import { Button } from '@/components/ui/button';
import { Dialog, DialogButtons } from '@/components/ui/dialog';
import { usePrepActions, useRecord, useRecords } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { changed } from '@/lib/prep/change';
import type { Npc } from '@/lib/prep/records/npc';
import { Portrait } from '../portrait';

/** Elsewhere a pasted image goes to the players. Here it is caught first, as it may be a secret. */
function usePastedImage(onImage: (file: File) => void): void {
  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    const file = pastedImage(event.clipboardData);
    if (!file) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    onImage(file);
  });
  useEffect(() => {
    const listener = (event: ClipboardEvent): void => onPaste(event);
    window.addEventListener('paste', listener, true);
    return () => window.removeEventListener('paste', listener, true);
  }, []);
}

interface PortraitDialogProps {
  chosenId?: string;
  onChoose(imageId: string | null): void;
  onFile(file: File | undefined): void;
  onClose(): void;
}

function PortraitDialog(props: PortraitDialogProps): ReactElement {
  const { chosenId, onChoose, onFile, onClose } = props;
  const { api } = useCampaign();
  const images = useRecords('image') ?? [];
  const input = useRef<HTMLInputElement>(null);
  return (
    <Dialog
      title="Portrait"
      description="You can also drop or paste an image on this page. Players see it only when you show them."
      onClose={onClose}
    >
      <ul aria-label="The campaign’s images" className="grid grid-cols-4 gap-2 empty:hidden">
        {images.map(({ id, name }) => (
          <li key={id}>
            <button
              type="button"
              title={name}
              aria-pressed={id === chosenId}
              onClick={() => onChoose(id)}
              className="hover:border-faint aria-pressed:border-amber block w-full overflow-hidden rounded-lg border-2"
            >
              <img
                src={`${api}/images/${id}`}
                alt={name}
                loading="lazy"
                className="aspect-4/5 w-full object-cover object-top"
              />
            </button>
          </li>
        ))}
      </ul>
      <input
        ref={input}
        hidden
        type="file"
        accept="image/*"
        onChange={({ target }) => onFile(target.files?.[0])}
      />
      <DialogButtons>
        {chosenId && <Button onClick={() => onChoose(null)}>No portrait</Button>}
        <Button tone="go" icon={Upload} onClick={() => input.current?.click()}>
          Upload an image
        </Button>
      </DialogButtons>
    </Dialog>
  );
}

export function PortraitPicker({ npc }: { npc: Npc }): ReactElement {
  const { edit } = usePrepActions();
  const addImage = useAddImage();
  const image = useRecord('image', npc.portraitId);
  const [isChoosing, setIsChoosing] = useState(false);
  const [isAdding, setIsAdding] = useState(false);

  function choose(portraitId: string | null): void {
    setIsChoosing(false);
    edit(`the portrait of ${npc.name}`, [changed(npc, { portraitId })]);
  }

  async function upload(file: File | undefined): Promise<void> {
    if (!file) return;
    setIsChoosing(false);
    setIsAdding(true);
    const imageId = await addImage(file, npc.alias || npc.name).finally(() => setIsAdding(false));
    if (imageId) choose(imageId);
  }

  const isOver = useDroppedFiles(([file]) => void upload(file));
  usePastedImage((file) => void upload(file));

  return (
    <>
      <button
        type="button"
        aria-label={image ? 'Change the portrait' : 'Add a portrait'}
        onClick={() => setIsChoosing(true)}
        className={clsx(
          'shrink-0 self-start rounded-lg hover:brightness-110',
          isOver && 'outline-amber outline-2 outline-offset-2',
          isAdding && 'animate-pulse',
        )}
      >
        {image ? (
          <Portrait npc={npc} className="h-40 w-32 rounded-lg" />
        ) : (
          <span className="text-faint hover:border-faint hover:text-ink grid size-22 place-content-center justify-items-center gap-1 rounded-lg border border-dashed text-xs font-medium print:hidden">
            <ImagePlus aria-hidden size={18} strokeWidth={1.5} />
            {isOver ? 'Drop it' : 'Portrait'}
          </span>
        )}
      </button>
      {isChoosing && (
        <PortraitDialog
          chosenId={image?.id}
          onChoose={choose}
          onFile={(file) => void upload(file)}
          onClose={() => setIsChoosing(false)}
        />
      )}
    </>
  );
}
