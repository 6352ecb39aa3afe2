import { useScreen } from '@/lib/client/use-screen';
import { useTablePart } from '@/lib/client/use-table';
import { activeFight } from '@/lib/engine/state/table-state';
import type { PublicScene } from '@/lib/screen/public-view';

interface ScreenControls {
  shown: PublicScene['kind'];
  /** A fight goes on the screen once its turns have begun. */
  hasFight: boolean;
  hasJourney: boolean;
  curtainLabel: string;
  show(kind: 'party' | 'fight' | 'journey'): void;
  toggleCurtain(): void;
}

export function useScreenControls(): ScreenControls {
  const { view, showing, act } = useScreen();
  return {
    shown: view.scene.kind,
    hasFight: useTablePart(({ table }) => (activeFight(table.state)?.round ?? 0) > 0),
    hasJourney: useTablePart(({ table }) => table.rules.isAway?.(table) ?? false),
    curtainLabel: showing.curtain ? 'Lift the curtain' : 'Drop the curtain',
    show: (kind) => void act({ type: 'show', subject: { kind } }),
    toggleCurtain: () => void act((screen) => ({ type: 'curtain', down: !screen.showing.curtain })),
  };
}
