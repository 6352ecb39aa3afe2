import { edits } from '@/lib/client/edit-history';
import { newRecordId, usePrepActions, usePrepLoader } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTablePart } from '@/lib/client/use-table';
import { tonightOf } from '@/lib/engine/night/tonight';
import { created } from '@/lib/prep/change';
import { SHEET_SLOTS } from '@/lib/prep/markdown';
import type { Stranger } from '@/lib/prep/npcs/invent-people';
import { recordsOfKind } from '@/lib/prep/records';
import { npcSchema } from '@/lib/prep/records/npc';
import { addLine } from '@/lib/prep/session-edits';
import { findSessionPrep } from '@/lib/prep/session-prep';
import { newcomerId } from './newcomer';
import { undoTogether } from '@/lib/client/undo-together';

/** Makes an NPC of a stranger, puts them on tonight's one-sheet, and marks them as met. */
export function useMeetStranger(): (stranger: Stranger, role: string) => Promise<void> {
  const { queue } = useCampaign();
  const nights = useTablePart(({ table }) => table.state.nights);
  const load = usePrepLoader();
  const { edit, whenSaved } = usePrepActions();

  return async (stranger, role) => {
    const npc = { ...npcSchema.parse({ kind: 'npc', id: newRecordId(), ...stranger }), role };
    const sessionId = tonightOf(recordsOfKind(await load('kind=session'), 'session'), nights)?.id;
    const prep = sessionId && findSessionPrep(await load(`session=${sessionId}`), sessionId);
    const changes = prep ? addLine(prep, SHEET_SLOTS.npcs, npc) : [created(npc)];
    if (!edit(`inventing ${npc.name}`, changes)) return;
    const invention = edits.get().done.at(-1);
    newcomerId.set(npc.id);

    await whenSaved();
    if (!invention || !edits.get().done.includes(invention)) return;
    const result = await queue.send({ type: 'npc.meet', npcId: npc.id, sessionId });
    if (result.ok) undoTogether(invention, queue, result.entry.revision);
  };
}
