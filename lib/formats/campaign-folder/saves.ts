import * as z from 'zod';
import { historyRowSchema, type HistoryRow } from '@/lib/engine/history';
import type { RuleSet } from '@/lib/engine/rule-set';
import { saveSummarySchema } from '@/lib/engine/saves/summary';
import { tableStateSchema, type TableState } from '@/lib/engine/state/table-state';
import { idSchema } from '@/lib/prep/records/fields';
import type { CampaignContents } from '../campaign-contents';
import { saveNameSchema, SLOTS as SLOT_KEYS } from '../saves';
import { mapInSteps, within, type Steps } from '../steps';
import { timeSchema } from './checked';
import { fitState } from './fit-rules';
import { FolderError } from './folder-error';
import { readList, type Files } from './lists';
import { SAVES, SLOTS, VOID_HISTORY } from './paths';
import { checkBalances, checkDistinct, checkState, type TableContents } from './table';

const saveSchema = z.object({
  id: idSchema,
  name: saveNameSchema,
  savedAt: timeSchema,
  summary: saveSummarySchema,
  state: tableStateSchema,
});

const slotSchema = z.object({
  slot: z.enum([...SLOT_KEYS, 'return']),
  saveId: idSchema.nullable(),
  earlierId: idSchema.nullable(),
});

type Saved = Pick<CampaignContents, 'saves' | 'slots' | 'voidHistory'>;

/** The rows that are live while the table stands so, oldest first. Null if the chain is broken. */
export function chainOf(
  state: TableState,
  rows: ReadonlyMap<string, HistoryRow>,
): HistoryRow[] | null {
  const chain: HistoryRow[] = [];
  let id = state.now.history?.id ?? null;
  let depth = state.now.history?.depth ?? 0;
  for (; id !== null; depth--) {
    const row = rows.get(id);
    if (row?.depth !== depth) return null;
    chain.push(row);
    id = row.previousId;
  }
  return depth === 0 ? chain.reverse() : null;
}

function checkSlots({ saves, slots }: Saved): void {
  const ids = saves.map(({ id }) => id);
  checkDistinct(SAVES, 'id', ids);
  checkDistinct(
    SLOTS,
    'slot',
    slots.map(({ slot }) => slot),
  );
  const named = slots.flatMap(({ saveId, earlierId }) => [saveId ?? [], earlierId ?? []].flat());
  const missing = named.find((id) => !ids.includes(id));
  if (missing) throw new FolderError(SLOTS, `The save "${missing}" is not in ${SAVES}.`);
  const stray = saves.find(({ id }) => !named.includes(id));
  if (stray) throw new FolderError(SAVES, `“${stray.name}” is in no slot of ${SLOTS}.`);
}

/** Each save is checked as the table is, since loading it makes it the table. */
export function* readSaves(
  files: Files,
  rules: RuleSet,
  { history, frozen }: TableContents,
): Steps<Saved> {
  const slots = yield* within(0, 0, readList(files, SLOTS, slotSchema));
  const saves = yield* within(0, 0.3, readList(files, SAVES, saveSchema));
  const voidHistory = yield* within(0.3, 0.5, readList(files, VOID_HISTORY, historyRowSchema));
  checkSlots({ saves, slots, voidHistory });
  const everyRow = [...history, ...voidHistory];
  checkDistinct(
    VOID_HISTORY,
    'id',
    everyRow.map(({ id }) => id),
  );
  const rows = new Map(everyRow.map((row) => [row.id, row]));

  const checking = mapInSteps(saves, (save) => {
    const label = `${SAVES}, “${save.name}”`;
    const chain = chainOf(save.state, rows);
    if (!chain) throw new FolderError(label, `Its history is not whole in ${VOID_HISTORY}.`);
    checkDistinct(
      label,
      'source',
      chain.map(({ source }) => source),
    );
    checkState(label, save.state, frozen);
    checkBalances(label, save.state, chain);
    return { ...save, state: fitState(rules, label, save.state, frozen) };
  });
  return { saves: yield* within(0.5, 1, checking), slots, voidHistory };
}
