import type { Command } from '@/lib/engine/commands';
import type { CommandReply, TableUpdate } from '@/lib/formats/table-update';
import type { ScreenAction, ScreenStatus } from '@/lib/screen/showing';
import { api } from './api';

const PATIENCE_MS = 10_000;

export interface SentCommand {
  id: string;
  revision: number;
  command: Command;
  realDice?: boolean;
}

/** Whoever keeps a table: the server, or in a rehearsal this very tab. It refuses by `ApiError`. */
export interface TableHost {
  read(): Promise<TableUpdate>;
  play(sent: SentCommand): Promise<CommandReply>;
  act(action: ScreenAction): Promise<ScreenStatus>;
}

/** The campaign's real table. `base` is where its routes start. */
export function serverHost(base: string): TableHost {
  function ask<Reply>(path: string, body?: unknown): Promise<Reply> {
    return api<Reply>(base + path, { body, signal: AbortSignal.timeout(PATIENCE_MS) });
  }
  return {
    read: () => ask('/table'),
    play: (sent) => ask('/table/commands', sent),
    act: (action) => ask('/screen', action),
  };
}
