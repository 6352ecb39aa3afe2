'use client';

import { Gem, Skull } from 'lucide-react';
import { useState, type FormEvent, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Problem } from '@/components/ui/field';
import { NumberInput } from '@/components/ui/number-input';
import { newRecordId, usePrepActions } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { itemise } from '@/lib/places/stocking/itemise';
import { goldSchema, type Hoard } from '@/lib/prep/records/hoard';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../../desk';
import { freshDice } from '../../hoards/fresh-dice';
import { HoardDialog } from '../../hoards/hoard-dialog';
import { GroupDialog } from '../../roster/edit';

/** Puts a special monster or a hoard in the picked room. */
export function Placing({ room }: { room: Room | undefined }): ReactElement {
  const { site } = useDesk();
  const { settings } = useCampaign();
  const { save } = usePrepActions();
  const [isPlacingMonster, setPlacingMonster] = useState(false);
  const [worth, setWorth] = useState<number | null>(null);
  const [hoard, setHoard] = useState<Hoard>();
  const problem = worth === null ? null : goldSchema.safeParse(worth).error?.issues[0]?.message;

  function draftHoard(event: FormEvent): void {
    event.preventDefault();
    if (!room || problem) return;
    const isGuarded = site.groups.some(({ roomId }) => roomId === room.id);
    setHoard({
      kind: 'hoard',
      id: newRecordId(),
      siteId: room.siteId,
      roomId: room.id,
      name: 'Great hoard',
      lines: itemise(worth ?? 0, settings.hoardCoins, freshDice()),
      keeping: isGuarded ? 'guarded' : 'hidden',
      note: '',
      isSpecial: true,
    });
  }

  function placeHoard(made: Hoard): boolean {
    const isSaved = save(made, `placing ${made.name}`);
    if (isSaved) setWorth(null);
    return isSaved;
  }

  return (
    <>
      <form onSubmit={draftHoard} className="flex items-center gap-1.5">
        <Button icon={Skull} disabled={!room} onClick={() => setPlacingMonster(true)}>
          Place a monster
        </Button>
        <NumberInput
          aria-label="The hoard’s worth in gold"
          placeholder="Worth, gp"
          disabled={!room}
          value={worth}
          onChange={setWorth}
          className="ml-auto min-h-7! w-24 px-1! py-0! text-[13px]"
        />
        <Button type="submit" icon={Gem} disabled={!room}>
          Place a hoard
        </Button>
      </form>
      <Problem>{problem}</Problem>
      {isPlacingMonster && (
        <GroupDialog
          roomId={room?.id}
          startsAs={{ isSpecial: true, mobility: 'mostlyStationary' }}
          onSave={(group) => save(group, `placing ${group.name}`)}
          onClose={() => setPlacingMonster(false)}
        />
      )}
      {hoard && (
        <HoardDialog isNew hoard={hoard} onSave={placeHoard} onClose={() => setHoard(undefined)} />
      )}
    </>
  );
}
