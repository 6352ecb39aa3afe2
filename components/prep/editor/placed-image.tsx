'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { useCampaign } from '@/lib/client/use-campaign';
import { useScreen } from '@/lib/client/use-screen';
import type { PrepImage } from '@/lib/prep/records/image';
import { ShowButton } from '../read-aloud/show-button';

const TALLEST_PX = 360;

export function PlacedImage({ image }: { image: PrepImage }): ReactElement {
  const { api } = useCampaign();
  const { view, act } = useScreen();
  const { id, name, width, height } = image;
  const isOnScreen = view.scene.kind === 'image' && view.scene.imageId === id;
  const show = (): void => void act({ type: 'show', subject: { kind: 'image', imageId: id } });
  return (
    <figure className="break-inside-avoid">
      {/* Its size is known before it loads, so the page does not move when it does. */}
      <img
        src={`${api}/images/${id}`}
        alt=""
        width={Math.round(width * Math.min(1, TALLEST_PX / height))}
        style={{ aspectRatio: width / height }}
        draggable={false}
        className={clsx(
          'rounded-[10px] border print:max-h-56 print:w-auto',
          isOnScreen && 'border-teal',
        )}
      />
      <figcaption className="text-soft mt-1.5 flex items-center gap-2.5 text-sm">
        <span className="min-w-0 grow wrap-anywhere">{name}</span>
        <ShowButton showing={{ isOnScreen, show }} />
      </figcaption>
    </figure>
  );
}
