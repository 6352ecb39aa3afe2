import { useRecord } from '@/lib/client/prep';
import { useScreen } from '@/lib/client/use-screen';
import { useTablePart } from '@/lib/client/use-table';
import { siteOfFight } from '@/lib/engine/state/party-site';
import { activeFight, type TableState } from '@/lib/engine/state/table-state';
import type { PublicScene } from '@/lib/screen/public-view';
import type { Subject } from '@/lib/screen/showing';

type Choice = 'party' | 'fight' | 'journey' | 'map';

interface ScreenControls {
  shown: PublicScene['kind'];
  /** A fight goes on the screen once its turns have begun. */
  hasFight: boolean;
  hasJourney: boolean;
  /** Something of some site is revealed. */
  hasMap: boolean;
  /** That site is where play is now. */
  isInSite: boolean;
  curtainLabel: string;
  show(kind: Choice): void;
  toggleCurtain(): void;
}

function siteInPlay(state: TableState, subject: Subject): string | undefined {
  return (
    siteOfFight(state, activeFight(state)) ?? ('siteId' in subject ? subject.siteId : undefined)
  );
}

function exploredSite({ sites }: TableState, preferredId: string | undefined): string | undefined {
  const explored = sites.filter(({ revealed }) => revealed.length > 0);
  return (explored.find(({ id }) => id === preferredId) ?? explored.at(-1))?.id;
}

export function useScreenControls(): ScreenControls {
  const { view, showing, act } = useScreen();
  const inPlayId = useTablePart(({ table }) => siteInPlay(table.state, showing.subject));
  const exploredId = useTablePart(({ table }) => exploredSite(table.state, inPlayId));
  const site = useRecord('site', exploredId);

  function subjectFor(kind: Choice): Subject | undefined {
    if (kind === 'map') return site && { kind, siteId: site.id, withParty: true };
    return kind === 'fight' ? { kind, siteId: inPlayId } : { kind };
  }

  return {
    shown: view.scene.kind,
    hasFight: useTablePart(({ table }) => (activeFight(table.state)?.round ?? 0) > 0),
    hasJourney: useTablePart(({ table }) => table.rules.isAway?.(table) ?? false),
    hasMap: site !== undefined,
    isInSite: site !== undefined && site.id === inPlayId,
    curtainLabel: showing.curtain ? 'Lift the curtain' : 'Drop the curtain',
    show(kind) {
      const subject = subjectFor(kind);
      if (subject) void act({ type: 'show', subject });
    },
    toggleCurtain: () => void act((screen) => ({ type: 'curtain', down: !screen.showing.curtain })),
  };
}
