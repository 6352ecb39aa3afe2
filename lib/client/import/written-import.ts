import type { ImportReply, WholePrep } from '@/lib/formats/import-request';
import type { Piece } from '@/lib/formats/import/plan';
import { api, ApiError } from '../api';
import { forgetEdit, rememberEdit, type Edit } from '../edit-history';
import { notify } from '../notices';
import { newRecordId } from '../prep';
import { Store } from '../store';
import { arrivalOf, importOf, takingBackOf } from './requests';
import type { Arrival, Preview, Request } from './requests';

export interface ImportLine {
  campaignId: string;
  /** The address of the campaign's API. */
  base: string;
  whenSaved(): Promise<void>;
  /** Brings this tab's prep and table up to date. */
  catchUp(revision: number): Promise<unknown>;
}

export interface LastImport {
  written: WrittenImport;
  /** Null once it has been taken back. */
  arrival: Arrival | null;
}

/** By campaign, so that the GM can go and look at what came in, and still take it back. */
export const lastImports = new Store<Record<string, LastImport | undefined>>({});

/** A request that got no answer may have been done, so sending it again keeps its id. */
let unanswered: { id: string; body: string } | null = null;

async function send(line: ImportLine, request: Request): Promise<ImportReply> {
  const body = JSON.stringify([line.base, request.heroes, request.leavingHeroIds]);
  if (unanswered?.body !== body) unanswered = { id: newRecordId(), body };
  const reply = await api<ImportReply>(`${line.base}/imports`, {
    body: { id: unanswered.id, ...request },
  });
  unanswered = null;
  await line.catchUp(reply.revision).catch(() => undefined);
  return reply;
}

const REFUSED = {
  bring: ['Nothing was imported.', 'Drop it in again for a fresh preview.'],
  takeBack: ['Nothing was taken back.', 'Delete what you do not want from its own page.'],
};

export function problemOf(error: unknown, deed: keyof typeof REFUSED): string {
  if (!(error instanceof ApiError)) throw error;
  const { status, message } = error;
  if (status < 400 || status >= 500) return `${message} Trying again is safe.`;
  const [outcome, advice] = REFUSED[deed];
  return `${outcome} ${message}${status === 409 ? ` ${advice}` : ''}`;
}

/** One import, which is one step for Ctrl+Z on whatever page the GM has gone on to. */
export class WrittenImport {
  private arrival: Arrival | null = null;
  /** A quick redo must wait for the undo before it. */
  private retracing: Promise<void> = Promise.resolve();
  private readonly edit: Edit;

  constructor(
    private readonly line: ImportLine,
    private preview: Preview,
    private readonly pieces: Piece[],
    name: string,
  ) {
    this.edit = {
      label: `importing ${name}`,
      undo: () => this.retrace('takeBack'),
      redo: () => this.retrace('bring'),
    };
  }

  async accept(): Promise<void> {
    await this.bring();
    rememberEdit(this.edit);
  }

  /** By its button, which works even when the import is no longer the newest step. */
  async withdraw(): Promise<void> {
    await this.takeBack();
    forgetEdit(this.edit);
  }

  private async bring(): Promise<void> {
    const reply = await send(this.line, importOf(this.preview, this.pieces));
    this.stand(arrivalOf(this.preview, this.pieces, reply));
  }

  private async takeBack(): Promise<void> {
    if (!this.arrival) return;
    await this.line.whenSaved();
    const now = await api<WholePrep>(`${this.line.base}/prep/whole`);
    const { revision } = await send(this.line, takingBackOf(this.arrival, now));
    this.preview = { ...this.preview, revision };
    this.stand(null);
  }

  private stand(arrival: Arrival | null): void {
    this.arrival = arrival;
    lastImports.set({ ...lastImports.get(), [this.line.campaignId]: { written: this, arrival } });
  }

  private retrace(deed: keyof typeof REFUSED): void {
    this.retracing = this.retracing
      .then(() => this[deed]())
      .catch((error: unknown) => {
        forgetEdit(this.edit);
        notify(problemOf(error, deed));
      });
  }
}
