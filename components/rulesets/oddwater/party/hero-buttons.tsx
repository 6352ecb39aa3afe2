import type { ReactElement } from 'react';
import type { Hero } from '@/lib/engine/state/party';
import { RemedyButton } from './remedy-button';

export function HeroButtons({ hero }: { hero: Hero }): ReactElement {
  return <RemedyButton heroes={[hero]} />;
}
