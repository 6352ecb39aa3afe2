import type { Denizen } from '@/lib/engine/denizens';
import { uncapitalised } from '@/lib/engine/words';
import { rosterLineSchema, type RosterLine } from '@/lib/prep/records/planned-fight';
import { tableRowSchema, type RandomTable, type TableRow } from '@/lib/prep/records/random-table';
import { hasChores } from './bands';
import { chooseMonsters, type Choice } from './choose-monsters';
import { deal } from './deal';
import type { StarterOrder } from './order';

const LONGEST_NAME = 200;
const [DRESSING_LINES, DOINGS, WANDERING_FACES, WANDERERS] = [10, 6, 12, 6];

/** In gold pieces for each level of depth, as the budget grows with depth too. */
const TREASURE_STEP = 150;
const TREASURE_DICE = { some: '2d6', rich: '4d6' };

/** Every value is a record to save. The monsters' rows roll the last two, where they need them. */
export type StarterTables = Record<'monsters' | 'dressing' | 'wandering', RandomTable> &
  Partial<Record<'folkDoing' | 'beastsDoing', RandomTable>>;

type Entry = Partial<TableRow> & { faces?: number };

/** The die has as many faces as the entries take, so there is no gap and no overlap. */
function tableOf(order: StarterOrder, what: string, entries: Entry[]): RandomTable {
  let last = 0;
  const rows = entries.map(({ faces = 1, ...fields }, place) => {
    const from = last + 1;
    last += faces;
    return tableRowSchema.parse({ ...fields, id: `r${place + 1}`, from, to: last });
  });
  const ending = `: ${what}`;
  const name = order.name.slice(0, LONGEST_NAME - ending.length) + ending;
  return { kind: 'randomTable', id: order.newId(), name, dice: `d${last}`, rows, note: '' };
}

function asEntries(lines: string[]): Entry[] {
  return lines.map((text) => ({ text }));
}

function lineOf(id: string, who: Pick<Denizen, 'creatureId' | 'name'>, count: string): RosterLine {
  return rosterLineSchema.parse({ id, creatureId: who.creatureId, name: who.name, count });
}

function atHome({ text, faces, stats }: Choice, order: StarterOrder, doing?: RandomTable): Entry {
  if (!stats) return { text, faces };
  const { denizen, numbers } = stats;
  const { leader, treasure } = denizen;
  const listsNone = treasure === 'none' || order.leavesGoldToRules;
  return {
    text,
    faces,
    creatures: [
      ...(leader ? [lineOf('leader', leader, '1')] : []),
      lineOf('band', denizen, numbers.atHome),
    ],
    tableIds: doing ? [doing.id] : [],
    treasure: listsNone ? '' : `${TREASURE_DICE[treasure]} * ${TREASURE_STEP * order.depth}`,
  };
}

function wanderingTable(order: StarterOrder, monsters: Choice[]): RandomTable {
  const roaming = monsters.filter(({ stats }) => !stats?.denizen.staysPut).slice(0, WANDERERS);
  const errands = {
    folk: deal(order, WANDERERS, ({ errands }) => errands?.folk ?? []),
    beasts: deal(order, WANDERERS, ({ errands }) => errands?.beasts ?? []),
  };
  const wanderers = roaming.map((band): Entry => {
    const { text, stats } = band;
    if (!stats) return { text };
    const creatures = [lineOf('band', stats.denizen, stats.numbers.wandering)];
    if (!hasChores(band)) return { text, creatures };
    return { text: errands[stats.denizen.isFolk ? 'folk' : 'beasts'].shift(), creatures };
  });
  const events = deal(order, WANDERING_FACES - wanderers.length, (text) => text.events);
  return tableOf(order, 'wandering', [...wanderers, ...asEntries(events)]);
}

function dressingTable(order: StarterOrder): RandomTable {
  const lines = deal(order, DRESSING_LINES, ({ dressing }, aspect) => [
    ...dressing.either,
    ...dressing[aspect],
  ]);
  const nothing = { text: 'Nothing', faces: DRESSING_LINES };
  return tableOf(order, 'dressing', [nothing, ...asEntries(lines)]);
}

/** It follows a line on the creature's habits, and would otherwise seem to contradict it. */
function justNow(line: string): string {
  return `Just now: ${uncapitalised(line)}`;
}

export function starterTables(order: StarterOrder): StarterTables {
  const chosen = chooseMonsters(order);
  const busy = chosen.filter(hasChores);
  function doingTable(who: 'folk' | 'beasts'): RandomTable | undefined {
    if (!busy.some(({ stats }) => stats?.denizen.isFolk === (who === 'folk'))) return undefined;
    const lines = deal(order, DOINGS, ({ doing }) => doing[who].map(justNow));
    return tableOf(order, `what ${who} are doing`, asEntries(lines));
  }
  const [folkDoing, beastsDoing] = [doingTable('folk'), doingTable('beasts')];
  const entries = chosen.map((choice) => {
    const doing = choice.stats?.denizen.isFolk ? folkDoing : beastsDoing;
    return atHome(choice, order, hasChores(choice) ? doing : undefined);
  });
  return {
    monsters: tableOf(order, 'monsters', entries),
    dressing: dressingTable(order),
    wandering: wanderingTable(order, chosen),
    ...(folkDoing && { folkDoing }),
    ...(beastsDoing && { beastsDoing }),
  };
}
