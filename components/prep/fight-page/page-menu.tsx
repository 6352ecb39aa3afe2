'use client';

import { BookOpen, Ellipsis, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactElement } from 'react';
import { IconButton } from '@/components/ui/button';
import { Menu, MenuItem } from '@/components/ui/menu';
import { notify } from '@/lib/client/notices';
import { usePrepActions } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import { usePaging } from '../fights/use-paging';

interface PageMenuProps {
  fight: PlannedFight;
  sessionId: string | undefined;
}

export function PageMenu({ fight, sessionId }: PageMenuProps): ReactElement {
  const { home } = useCampaign();
  const { remove } = usePrepActions();
  const { foldBack } = usePaging(fight, sessionId);
  const router = useRouter();

  async function makeFoldout(): Promise<void> {
    const nightId = await foldBack();
    if (nightId) router.push(`${home}/sessions/${nightId}`);
  }

  function deleteFight(): void {
    if (!remove(fight)) return;
    notify(`Deleted ${fight.name}. It is in the bin.`, 'done');
    router.push(`${home}/sessions/${sessionId ?? ''}`);
  }

  return (
    <Menu trigger={<IconButton icon={Ellipsis} label="More for this page" />}>
      <MenuItem icon={BookOpen} onSelect={() => void makeFoldout()}>
        Put it back on the one-sheet
      </MenuItem>
      <MenuItem icon={Trash2} danger onSelect={deleteFight}>
        Delete the fight
      </MenuItem>
    </Menu>
  );
}
