import { expect } from 'vitest';
import { allDocuments } from '@/lib/engine/state/documents';
import type { TableState } from '@/lib/engine/state/table-state';

/** Fights, runs and sites have no order among themselves once they are stored. */
export function comparable(state: TableState) {
  return Object.fromEntries(allDocuments(state).map(({ key, value }) => [key, value]));
}

/** A load leaves the nights alone, and absences belong to the night. */
function asLoaded({ party, ...rest }: TableState) {
  const heroes = party.heroes.map((hero) => ({ ...hero, absent: false }));
  return comparable({ ...rest, nights: null, party: { ...party, heroes } });
}

function nightsStarted({ nights }: TableState) {
  return nights.played.filter(({ startedAt }) => startedAt !== null).length;
}

/** What undo, redo and loads should bring back, kept as whole tables apart from the server's own. */
export class UndoModel {
  steps = [];
  hasDroppedSteps = false;
  private undone = [];
  private readonly saves = new Map<string, TableState>();
  private returnPoint: string | undefined;

  saved(saveId: string, state: TableState) {
    this.saves.set(saveId, state);
    this.returnPoint = saveId;
  }

  /** Takes note of a command that was done, and checks where it has left the table. */
  follow({ id, command }, before: TableState, after: TableState, update) {
    if (command.type === 'undo') {
      this.undone.push(this.steps.pop());
      expect(comparable(after), 'undo').toEqual(comparable(this.undone.at(-1).before));
    } else if (command.type === 'redo') {
      this.steps.push(this.undone.pop());
      expect(comparable(after), 'redo').toEqual(comparable(this.steps.at(-1).after));
    } else {
      if (command.type.startsWith('save.')) this.loaded(command.saveId, before, after);
      if (update.documents.length > 0) this.addStep(command, before, after, update.undo.position);
      this.saves.set(`${id}-auto`, after);
    }
    expect(update.undo?.position, 'the step to undo').toBe(this.steps.at(-1)?.position);
    expect(update.redo?.position, 'the step to redo').toBe(this.undone.at(-1)?.position);
  }

  private loaded(saveId = this.returnPoint, before: TableState, after: TableState) {
    expect(asLoaded(after), 'a load').toEqual(asLoaded(this.saves.get(saveId)));
    expect(after.nights).toEqual(before.nights);
    this.returnPoint = saveId;
  }

  private addStep({ type }, before: TableState, after: TableState, position: number) {
    this.undone = [];
    if (this.steps.at(-1)?.position === position) {
      expect(type, 'only an answer joins the step before').toMatch(/^prompt\./);
      this.steps.at(-1).after = after;
      return;
    }
    // Starting a session drops the steps from before the previous one's start.
    const startsSession = nightsStarted(after) > nightsStarted(before);
    const previousStart = this.steps.findLastIndex((step) => step.startsSession);
    if (startsSession && previousStart > 0) {
      this.steps = this.steps.slice(previousStart);
      this.hasDroppedSteps = true;
    }
    this.steps.push({ position, before, after, startsSession });
  }
}
