'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { PanZoom } from '@/components/ui/pan-zoom/pan-zoom';
import { useDesk } from '../desk';
import { BlankLevel } from '../draw/blank-level';
import { DrawTools } from '../draw/draw-tools';
import { roomToDraw } from '../draw/room-to-draw';
import { Legend } from './legend';
import { MapLayers } from './map-layers';
import styles from './map.module.css';
import { useGround } from './use-ground';

/** In pixels. With the plan's own margin, no room lies under the legend or the zoom buttons. */
export const UNDER_BUTTONS = 36;

/** The GM's map of the open level. */
export function SiteMap(): ReactElement {
  const { site, level, isDrawing } = useDesk();
  const ground = useGround(site, level.id);

  if (!level.imageId && ground.rooms.length === 0 && !isDrawing) {
    return (
      <div className="relative size-full">
        <BlankLevel />
      </div>
    );
  }
  return (
    <PanZoom
      label={`Map of ${level.name}`}
      subject={`${level.id} ${ground.picture?.url} ${ground.picture?.width}`}
      bounds={isDrawing ? roomToDraw(ground.bounds, !ground.picture) : ground.bounds}
      footroom={UNDER_BUTTONS}
      keepsStill={isDrawing}
      overlay={isDrawing ? <DrawTools /> : <Legend />}
      className={clsx('size-full', styles.colours)}
    >
      <MapLayers ground={ground} />
    </PanZoom>
  );
}
