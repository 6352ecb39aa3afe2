import type { TestTable } from '@/lib/engine/testing/test-table';
import { buildView } from '../build-view';
import type { PublicView } from '../public-view';
import { AT_REST, type Showing } from '../showing';

/** A screen on a table. Like the server, it is refreshed after every command. */
export function watch(table: TestTable, showing: Partial<Showing> = {}) {
  const screen = {
    showing: { ...AT_REST, subject: { kind: 'fight' }, ...showing },
    view: null as PublicView | null,
    refresh() {
      screen.view = buildView({
        campaign: { name: 'Saltmarsh', settings: table.settings },
        table,
        prep: table.prep,
        showing: screen.showing,
        receipt: table.receipts.at(-1)?.body ?? null,
        before: screen.view,
        nameCut: (cut) => JSON.stringify(cut),
      });
    },
    get bytes() {
      return JSON.stringify(screen.view);
    },
    get fight() {
      return screen.view.scene.fight;
    },
    /** "Pim, then Ogre, round 2". */
    get turn() {
      const { order, next, round } = screen.fight;
      const names = (list) => list.map(({ name }) => name).join(' and ') || 'nobody';
      return `${names(order.filter(({ isUp }) => isUp))}, then ${names(next)}, round ${round}`;
    },
  };

  const attempt = table.attempt.bind(table);
  table.attempt = (...input) => {
    const result = attempt(...input);
    screen.refresh();
    return result;
  };
  screen.refresh();
  return screen;
}
