import type { FightPanels } from '@/components/rulesets/tracker-panels';
import type { Aim } from '@/components/table/aim';
import { pickedOfSide, targetIdsOf, whoIsUp } from '@/components/table/targets';
import { notify } from '@/lib/client/notices';
import type { TableQueue } from '@/lib/client/table-queue';
import { findActor, type Actor, type Table } from '@/lib/engine/actors';
import { slotOf } from '@/lib/engine/fight/order';
import { isDecided } from '@/lib/engine/fight/outcome';
import { activeFight } from '@/lib/engine/state/table-state';
import { focus, lead, letGo, NO_FOCUS, rowIds, selectedIds } from '@/components/table/focus';
import { sideOf, sweptOn, withAim, withAllPicked, withoutAim } from './take-aim';

const MOST_DIGITS = 4;

/** What the GM's keys and clicks do in the tracker. */
export class TrackerHands {
  private heldBack = 0;
  /** Those whom a single action was aimed at, the latest last. */
  private attackedIds: string[] = [];

  constructor(
    private readonly queue: TableQueue,
    private readonly panels: FightPanels,
  ) {}

  nextTurn(): void {
    this.inOrder(letGo);
    void this.queue.send({ type: 'fight.next' });
  }

  /** Passes the turn or, if the keys before this one have decided the fight, ends it. */
  carryOn(): void {
    this.inOrder(letGo);
    void this.queue.send((table) => {
      const fight = activeFight(table.state);
      if (!fight) return null;
      return { type: isDecided(table, fight) ? 'fight.end' : 'fight.next' };
    });
  }

  clear(): void {
    this.inOrder(() => (focus.get().aim ? focus.set(withoutAim(focus.get())) : letGo()));
  }

  /** Whose actions the number keys work. */
  whoActs(table: Table): Actor | undefined {
    const chosen = findActor(table, lead.get() ?? '') ?? pickedOfSide(table);
    return chosen ?? whoIsUp(table) ?? this.panels.standIn?.(table);
  }

  /** Gives the number keys to someone out of turn or, with null, back. */
  giveLead(choose: (table: Table, now: string | null) => string | null): void {
    this.inOrder((table) => {
      focus.set(NO_FOCUS);
      lead.set(choose(table, lead.get()));
    });
  }

  step(by: 1 | -1): void {
    this.inOrder((table) => {
      const rows = rowIds(table);
      const from = rows.indexOf(focus.get().cursorId ?? whoIsUp(table)?.id ?? '');
      const to = from === -1 ? 0 : (from + by) % rows.length;
      focus.set({ ...focus.get(), cursorId: rows.at(to) ?? null });
    });
  }

  /** Adds a row to the selection, or takes it out. Without an id it is the cursor's. */
  toggle(id?: string): void {
    this.inOrder((table) => {
      const { cursorId, keptIds, aim } = focus.get();
      const rowId = id ?? cursorId ?? whoIsUp(table)?.id;
      if (!rowId) return;
      const held = id === undefined || aim?.sweeps ? keptIds : selectedIds(table);
      const kept = held.includes(rowId)
        ? held.filter((other) => other !== rowId)
        : [...held, rowId];
      const keyed = aim && kept.includes(rowId) ? sweptOn(table, aim, rowId) : rowId;
      const clicked = kept.length === 0 ? null : rowId;
      focus.set({ aim, keptIds: kept, cursorId: id === undefined ? keyed : clicked });
    });
  }

  /** Adds these to the selection or, if they are all in it already, takes them out. */
  pickAll(ids: readonly string[]): void {
    this.inOrder(() => focus.set(withAllPicked(focus.get(), ids)));
  }

  /** A click on a mob's name. An action that knows which of them suits it best falls on that one. */
  clickMob(ids: readonly string[]): void {
    const { aim } = focus.get();
    const best = aim?.picksFromMob ? aim.suitedIds?.find((id) => ids.includes(id)) : undefined;
    if (best) this.click(best, false);
    else this.pickAll(ids);
  }

  /** Moves the cursor to one who was named. Several, or any for an area, join the selection. */
  reach(ids: readonly string[]): void {
    this.inOrder(() => {
      const now = focus.get();
      const keptIds = [...new Set([...now.keptIds, ...ids])];
      if (ids.length > 1 || now.aim?.isArea)
        focus.set({ ...now, keptIds, cursorId: ids[0] ?? null });
      else focus.set({ ...now, keptIds: [], cursorId: ids[0] ?? null });
    });
  }

  /** Everyone against whoever acts or, for a kindly spell, on their side. */
  pickSide(): void {
    this.inOrder((table) => {
      const { aim } = focus.get();
      const side = sideOf(
        table,
        aim?.actorId ?? this.whoActs(table)?.id,
        aim?.sweeps ?? 'opponents',
      );
      focus.set(
        withAllPicked(
          focus.get(),
          side.map(({ id }) => id),
        ),
      );
    });
  }

  click(id: string, addsToSelection: boolean): void {
    const { aim: held, cursorId, keptIds } = focus.get();
    // Nobody else can be its target, so a click on someone else puts it down.
    const aim = held?.isOnSelf && held.actorId !== id ? null : held;
    if (addsToSelection || aim?.isArea) return this.toggle(id);
    const isSoleSelection = !aim && cursorId === id && keptIds.length === 0;
    this.inOrder(() => focus.set({ aim, cursorId: isSoleSelection ? null : id, keptIds: [] }));
    // A click on someone whom it is not meant for may be a slip, so that waits for Enter.
    if (aim && aim.suitedIds?.includes(id) !== false) this.fire();
  }

  aim(aim: Aim | null): void {
    this.inOrder((table) => this.takeAim(table, aim));
  }

  /** A number picks an action, unless the one that is aimed is taking its total. */
  pressNumber(key: number): void {
    this.inOrder((table) => {
      const total = focus.get().aim?.total;
      if (total !== undefined) return this.setTotal(`${total}${key}`.slice(0, MOST_DIGITS));
      const actor = this.whoActs(table);
      const owed = table.state.now.prompts.find(
        ({ request }) => request.rollerId === actor?.id && request.notation !== '',
      );
      // The digits were most likely meant for that roll, and must not start a second action.
      if (owed) {
        return notify(
          `${owed.rollerName} has a roll waiting. Press p to type it, or s to skip it.`,
        );
      }
      const aim = actor && key > 0 && this.panels.aimByKey(table, actor, key);
      if (aim) this.takeAim(table, aim);
    });
  }

  eraseDigit(): void {
    this.inOrder(() => {
      const total = focus.get().aim?.total;
      if (total) this.setTotal(total.slice(0, -1));
    });
  }

  /** Changes the options of whatever is aimed once the keys before this one have had their say. */
  adjust(change: (aim: Aim, table: Table) => Aim): void {
    this.inOrder((table) => {
      const { aim } = focus.get();
      if (aim) focus.set({ ...focus.get(), aim: change(aim, table) });
    });
  }

  /** With nothing aimed, this takes aim with whatever the rules propose. */
  fire(): void {
    if (this.isIdle() && !focus.get().aim)
      return this.inOrder((table) => this.aimAsProposed(table));
    let fired: Aim | null = null;
    const sent = this.queue.send(
      (table) => {
        const { aim } = focus.get();
        if (!aim) {
          this.aimAsProposed(table);
          return null;
        }
        const targetIds = aim.isOnSelf ? [aim.actorId] : selectedIds(table);
        if (targetIds.length === 0) return null;
        fired = aim;
        if (!aim.isArea && !aim.isOnSelf && !aim.suitedIds) this.noteAttacked(targetIds);
        letGo();
        const total = aim.total ? { total: Number(aim.total) } : {};
        return { type: 'rules', command: { ...aim.command, targetIds, ...total } };
      },
      { realDice: focus.get().aim?.realDice },
    );
    void sent.then((result) => {
      if (fired && !result.ok) this.aim(fired);
    });
  }

  /** Moves the selected row, or the one that is up, one place in the order. */
  shift(by: 1 | -1): void {
    void this.queue.send((table) => {
      const fight = activeFight(table.state);
      const [id] = targetIdsOf(table);
      const slot = fight && id !== undefined ? slotOf(fight, id) : undefined;
      if (!fight || !slot) return null;
      const place = fight.order.indexOf(slot);
      if (!fight.order[place + by]) return null;
      const beforeId = fight.order[by === 1 ? place + 2 : place - 1]?.id ?? null;
      return { type: 'fight.move', id: slot.id, beforeId };
    });
  }

  private noteAttacked(ids: readonly string[]): void {
    this.attackedIds = [...this.attackedIds.filter((id) => !ids.includes(id)), ...ids];
  }

  private setTotal(total: string): void {
    const { aim } = focus.get();
    if (aim) focus.set({ ...focus.get(), aim: { ...aim, total } });
  }

  private aimAsProposed(table: Table): void {
    const up = pickedOfSide(table) ?? whoIsUp(table);
    const aim = up && this.panels.proposedAim?.(table, up);
    if (aim) this.takeAim(table, aim);
  }

  private takeAim(table: Table, aim: Aim | null): void {
    focus.set(aim ? withAim(table, focus.get(), aim, this.attackedIds) : withoutAim(focus.get()));
  }

  private isIdle(): boolean {
    return this.queue.status.get().waiting + this.heldBack === 0;
  }

  /**
   * Runs at once if nothing is under way, and otherwise in its turn. However fast the GM types, a
   * key then works on the turn and the selection that the keys before it left.
   */
  private inOrder(gesture: (table: Table) => void): void {
    const run = (): void => {
      const copy = this.queue.copy.get();
      if (copy) gesture(copy.table);
    };
    if (this.isIdle()) return run();
    this.heldBack += 1;
    void this.queue.inTurn(() => {
      this.heldBack -= 1;
      run();
    });
  }
}
