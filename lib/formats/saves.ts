import * as z from 'zod';
import type { SaveSummary } from '@/lib/engine/saves/summary';
import { idSchema } from '@/lib/prep/records/fields';

const NAMED_SLOTS = ['1', '2', '3'] as const;

/** Those that the GM saves to. */
const OWN_SLOTS = ['quick', ...NAMED_SLOTS] as const;

export const SLOTS = [...OWN_SLOTS, 'auto'] as const;

export type Slot = (typeof SLOTS)[number];
export type OwnSlot = (typeof OWN_SLOTS)[number];

export const SLOT_NAMES: Record<Slot, string> = {
  quick: 'Quick save',
  1: 'Slot 1',
  2: 'Slot 2',
  3: 'Slot 3',
  auto: 'Automatic checkpoint',
};

export const MAX_SAVE_NAME = 80;

export const saveNameSchema = z
  .string()
  .trim()
  .min(1, 'Give it a name.')
  .max(MAX_SAVE_NAME, `A save's name can be ${MAX_SAVE_NAME} characters at most.`);

export const newSaveSchema = z.object({
  /** Made by the browser and kept through retries. */
  id: idSchema,
  slot: z.enum(OWN_SLOTS, 'Save to the slot "quick", "1", "2" or "3".'),
  /** Left out, it takes the name of what it overwrites, or else of its slot. */
  name: saveNameSchema.optional(),
});

export type NewSave = z.infer<typeof newSaveSchema>;

export interface SaveInfo extends SaveSummary {
  id: string;
  name: string;
  savedAt: number;
}

export interface SlotInfo {
  slot: Slot;
  save: SaveInfo | null;
  /** What was last overwritten or deleted here. It can be put back. */
  earlier: SaveInfo | null;
}

export interface SaveList {
  /** Always all five, in the order of `SLOTS`. */
  slots: SlotInfo[];
  /** What "discard changes" returns to: whatever the GM last saved or loaded. */
  returnPoint: SaveInfo | null;
}
