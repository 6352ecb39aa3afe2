import { edits, rememberEdit } from '@/lib/client/edit-history';
import type { PrepStore } from '@/lib/client/prep/prep-store';
import { isSame, reversed, type Change } from '@/lib/prep/change';

/** A spell of editing, whose many saves are one step for the app's own undo. */
export class Spell {
  private made: Change[] = [];
  private undo: (() => void) | undefined;

  constructor(
    private readonly store: PrepStore,
    private readonly label: string,
  ) {}

  save(change: Change): void {
    const [saved] = this.store.apply([change]);
    if (!saved) return;
    const isStillLatest = this.undo && edits.get().done.at(-1)?.undo === this.undo;
    if (!isStillLatest) this.begin();
    // Saves stay apart only where another tab's came between, so that undo leaves that alone.
    const last = this.made.at(-1);
    if (last && isSame(last.after, saved.before)) last.after = saved.after;
    else this.made.push({ ...saved });
  }

  private begin(): void {
    const made: Change[] = [];
    const applyAll = (changes: Change[]): void =>
      changes.forEach((change) => this.store.apply([change]));
    this.made = made;
    this.undo = () => applyAll(made.toReversed().map(reversed));
    rememberEdit({ label: this.label, undo: this.undo, redo: () => applyAll(made) });
  }
}
