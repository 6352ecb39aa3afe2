import { useMemo, type ReactElement } from 'react';
import { PanZoom } from '@/components/ui/pan-zoom/pan-zoom';
import { PlanDrawing } from '@/components/ui/plan/plan-drawing';
import { useKeptDrawing } from '@/components/ui/plan/plan-kept';
import type { PublicDelve, PublicFight, PublicMap } from '@/lib/screen/public-view';
import { OrderStrip } from '../order-strip';
import { CutOuts } from './cut-outs';
import { FitButton } from './fit-button';
import { extentOf } from './framing';
import styles from './map.module.css';
import { PartyMarker } from './party-marker';
import { TimeAndLight } from './time-and-light';
import { useFraming } from './use-framing';
import { Veils } from './veils';

interface SheetProps {
  map: PublicMap;
  api: string;
}

function Sheet({ map, api }: SheetProps): ReactElement {
  const drawing = useKeptDrawing(map.drawing);
  const whole = useMemo(() => extentOf(drawing), [drawing]);
  const { box, rig, isFar, toggleFar } = useFraming(whole, map.focus);
  return (
    <div ref={box} className={styles.sheet}>
      <PanZoom ref={rig} label="The map" bounds={whole} hasButtons={false} className="size-full">
        {map.cutOuts ? (
          <CutOuts cutOuts={map.cutOuts} drawing={drawing} api={api} />
        ) : (
          <>
            <PlanDrawing drawing={drawing} />
            <Veils rooms={drawing.rooms} />
          </>
        )}
        {map.party && <PartyMarker at={map.party} />}
      </PanZoom>
      <FitButton isFar={isFar} onClick={toggleFar} />
    </div>
  );
}

interface MapSceneProps extends SheetProps {
  delve: PublicDelve;
  fight: PublicFight | null;
}

export function MapScene({ map, delve, fight, api }: MapSceneProps): ReactElement {
  return (
    <div className={styles.scene} data-dark={delve.isDark || undefined}>
      <Sheet key={`${map.sheet} ${map.title}`} map={map} api={api} />
      <h1 className={styles.title}>{map.title}</h1>
      <TimeAndLight {...delve} />
      {fight && <OrderStrip fight={fight} />}
    </div>
  );
}
