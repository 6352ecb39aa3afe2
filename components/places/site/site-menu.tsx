'use client';

import { Dices, FilePlus, LogOut, RotateCcw, Swords, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactElement } from 'react';
import type { RowAction } from '@/components/prep/editing/row';
import { historyAction } from '@/components/prep/history/show-history';
import { notify } from '@/lib/client/notices';
import { usePrepActions, useSessionPrep } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { useSend, useTablePart } from '@/lib/client/use-table';
import { useTonight } from '@/lib/client/use-tonight';
import { deletingSite } from '@/lib/places/edits/site-edits';
import { placedIds, SHEET_SLOTS } from '@/lib/prep/markdown';
import { placeLine } from '@/lib/prep/session-edits';
import { useDesk } from '../desk';
import { ActionMenu } from './action-menu';

function usePlacingTonight(siteId: string): RowAction[] {
  const prep = useSessionPrep(useTonight()?.id);
  const { edit } = usePrepActions();
  if (!prep || placedIds(prep.oneSheet.markdown).includes(siteId)) return [];
  const run = (): void => {
    const isPlaced = edit('putting it on the one-sheet', [
      placeLine(prep, SHEET_SLOTS.where, siteId),
    ]);
    if (isPlaced) notify(`It is on the one-sheet of ${prep.session.name}.`, 'done');
  };
  return [{ label: 'Put on tonight’s one-sheet', icon: FilePlus, run }];
}

export function SiteMenu(): ReactElement {
  const { site, state, openView } = useDesk();
  const { home } = useCampaign();
  const router = useRouter();
  const { edit } = usePrepActions();
  const send = useSend();
  const { id: siteId, name } = site.record;
  const isTouched = useTablePart(({ table }) => table.state.sites.some(({ id }) => id === siteId));

  const leave = (): void => void send({ type: 'site.leave', siteId });
  const reset = (): void => void send({ type: 'site.reset', siteId });

  function remove(): void {
    if (edit(`deleting ${name}`, deletingSite(site))) router.push(`${home}/places`);
  }

  return (
    <ActionMenu
      name={name}
      runs={[
        [
          { label: 'The party leaves', icon: LogOut, run: state.partyRoomId ? leave : undefined },
          {
            label: 'Reset: unexplored, every group whole',
            icon: RotateCcw,
            run: isTouched ? reset : undefined,
          },
        ],
        [
          { label: 'Stock this level', icon: Dices, run: () => openView('stock') },
          { label: 'Fronts and dangers', icon: Swords, run: () => openView('fronts') },
        ],
        [...usePlacingTonight(siteId), historyAction(siteId)],
        [{ label: 'Delete the site', icon: Trash2, danger: true, run: remove }],
      ]}
    />
  );
}
