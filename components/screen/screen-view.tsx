'use client';

import type { ReactElement } from 'react';
import { onDemand } from '@/components/ui/on-demand';
import type { PublicView } from '@/lib/screen/public-view';
import { CurtainScene } from './curtain-scene';
import { describeScene } from './describe-scene';
import { FightScene } from './fight-scene';
import { HomecomingScene } from './homecoming-scene';
import { ImageScene } from './image-scene';
import { NpcScene } from './npc-scene';
import { PartyScene } from './party-scene';
import { ReadAloudScene } from './read-aloud-scene';
import { RecapScene } from './recap-scene';
import { RewardScene } from './reward-scene';
import { ShownRoll } from './shown-roll';
import styles from './stage.module.css';

const MapScene = onDemand(async () => (await import('./map/map-scene')).MapScene);
const JourneyScene = onDemand(async () => (await import('./journey-scene')).JourneyScene);

interface ScreenViewProps {
  view: PublicView;
  /** Where pictures come from: the player link's routes, or the GM's own. */
  api: string;
}

function Scene({ view: { scene, campaignName }, api }: ScreenViewProps): ReactElement {
  const imageUrl = (imageId: string): string => `${api}/images/${imageId}`;
  switch (scene.kind) {
    case 'curtain':
      return <CurtainScene campaignName={campaignName} />;
    case 'party':
      return <PartyScene campaignName={campaignName} heroes={scene.heroes} purse={scene.purse} />;
    case 'fight':
      return <FightScene fight={scene.fight} />;
    case 'journey':
      return <JourneyScene {...scene} />;
    case 'homecoming':
      return <HomecomingScene {...scene} />;
    case 'readAloud':
      return <ReadAloudScene key={scene.paragraphs[0]} paragraphs={scene.paragraphs} />;
    case 'image':
      return <ImageScene url={imageUrl(scene.imageId)} fight={scene.fight} />;
    case 'map':
      return <MapScene {...scene} api={api} />;
    case 'npc':
      return <NpcScene {...scene} portraitUrl={scene.imageId && imageUrl(scene.imageId)} />;
    case 'recap':
      return <RecapScene {...scene} />;
    case 'reward':
      return <RewardScene key={JSON.stringify(scene.gains)} gains={scene.gains} />;
  }
}

/** Fills its box and takes every size from it, so it is the TV, the phone and the GM's preview. */
export function ScreenView({ view, api }: ScreenViewProps): ReactElement {
  return (
    <div data-theme="dark" data-scene={view.scene.kind} className={styles.box}>
      <div className={styles.stage}>
        <Scene view={view} api={api} />
        <ShownRoll roll={view.roll} />
      </div>
      <p role="status" className="sr-only">
        {describeScene(view.scene)}
      </p>
    </div>
  );
}
