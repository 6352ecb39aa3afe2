import type { ReactElement } from 'react';
import type { PublicFight } from '@/lib/screen/public-view';
import { OrderStrip } from './order-strip';
import { Picture } from './picture';

interface ImageSceneProps {
  url: string;
  fight: PublicFight | null;
}

export function ImageScene({ url, fight }: ImageSceneProps): ReactElement {
  return (
    <div className="absolute inset-0 flex flex-col">
      <h1 className="sr-only">An image</h1>
      <Picture
        key={url}
        url={url}
        alt="What the GM is showing"
        className="min-h-0 w-full flex-1 object-contain"
      />
      {fight && <OrderStrip fight={fight} />}
    </div>
  );
}
