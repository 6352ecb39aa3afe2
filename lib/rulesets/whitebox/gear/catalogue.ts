import type { Table } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { tell, type Play } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import { sameName } from '@/lib/engine/words';
import { changeState, stateOf } from '../state';
import { GEAR, type Gear } from './gear';

const MOST_OWN_GEAR = 500;

function named(list: readonly Gear[], item: string): Gear | undefined {
  return list.find(({ name }) => sameName(name, item));
}

export function ownGear(table: Pick<Table, 'state'>, item: string): Gear | undefined {
  return named(stateOf(table).retinue.gear, item);
}

export function ourGear(item: string): Gear | undefined {
  return named(GEAR, item);
}

export function findGear(table: Pick<Table, 'state'>, item: string): Gear | undefined {
  return ownGear(table, item) ?? ourGear(item);
}

/** The GM's additions, and then our list with their changes in place. */
export function catalogueOf(table: Pick<Table, 'state'>): Gear[] {
  const own = stateOf(table).retinue.gear;
  return [
    ...own.filter(({ name }) => !ourGear(name)),
    ...GEAR.map((ours) => named(own, ours.name) ?? ours),
  ];
}

export function defineGear(play: Play, gear: Gear): string {
  changeState(play, ({ retinue }) => {
    const place = retinue.gear.findIndex(({ name }) => sameName(name, gear.name));
    if (place >= 0) retinue.gear[place] = gear;
    else if (retinue.gear.length < MOST_OWN_GEAR) retinue.gear.push(gear);
    else refuse(`A campaign can have ${MOST_OWN_GEAR} pieces of gear of its own at most.`);
  });
  tell(play, say`${gear.name} is written into the gear list`);
  return `describing ${gear.name}`;
}

export function forgetGear(play: Play, item: string): string {
  const { name } = ownGear(play, item) ?? refuse(`You have no entry of your own for ${item}.`);
  changeState(play, ({ retinue }) => {
    retinue.gear = retinue.gear.filter((gear) => gear.name !== name);
  });
  tell(
    play,
    say`${name} ${ourGear(name) ? 'has its usual figures again' : 'leaves the gear list'}`,
  );
  return `removing your entry for ${name}`;
}
