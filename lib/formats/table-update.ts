import * as z from 'zod';
import { commandSchema } from '@/lib/engine/commands';
import type { Receipt } from '@/lib/engine/history';
import type { LogEntry } from '@/lib/engine/log';
import type { TableDocument } from '@/lib/engine/state/documents';
import type { ScreenStatus } from '@/lib/screen/showing';

/** What passes between the GM's browser and the server at the table. */

export const envelopeSchema = z.object({
  /** Made by the browser and kept through retries. The ids of what it creates start with it. */
  id: z.string().regex(/^[A-Za-z0-9]{8,32}$/, "A command's id is 8 to 32 letters and digits."),
  /** The revision that the GM was looking at. */
  revision: z.int().min(0),
  command: commandSchema,
  realDice: z.boolean().default(false),
});

export type Envelope = z.output<typeof envelopeSchema>;

export interface StepInfo {
  position: number;
  commandId: string;
  label: string;
}

export interface TableUpdate {
  revision: number;
  /** True when it holds every document and the recent log, and not only what one command changed. */
  isWhole: boolean;
  documents: TableDocument[];
  frozen: Record<string, unknown>;
  entries: LogEntry[];
  undo: StepInfo | null;
  redo: StepInfo | null;
  screen: ScreenStatus;
}

export interface CommandReply {
  entry: LogEntry;
  update: TableUpdate;
}

export interface Preview {
  receipt: Receipt | null;
  problem: string | null;
}

/** Tells a GM's other tabs what to fetch. */
export type GmNotice =
  | { type: 'table'; revision: number }
  | { type: 'screen' }
  | { type: 'prep'; prepRevision: number }
  | { type: 'campaign' }
  | { type: 'saves' }
  /** The stream has opened, or opened again, and anything may have been missed. */
  | { type: 'hello'; prepRevision: number };
