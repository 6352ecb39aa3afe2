// Keeps the haul in step with the ledger. No find is ever paid for by two homecomings that stand,
// and none that has been paid for can be put back, to be taken and paid for again.
import { refuse } from '@/lib/engine/refusal';
import type { Treasure } from '@/lib/engine/rule-set';
import { changeState, stateOf } from '../state';
import type { WhiteboxPlay } from '../types';
import { coinWords } from './coins';
import { notYetHome, worthOfAll, type Find, type Haul, type Homecoming } from './haul';

export function treasureGained(play: WhiteboxPlay, treasure: Treasure): string[] {
  changeState(play, ({ haul }) => haul.finds.push({ ...treasure, stands: true }));
  return [`${coinWords(treasure.worth)} of treasure, which earns XP once it is brought home`];
}

/** Those for which it changed a balance. */
function paidFinds({ brought, dropped }: Homecoming): string[] {
  return [...brought.filter(({ worth }) => worth > 0).map(({ source }) => source), ...dropped];
}

function checkUnpaid({ homecomings }: Haul, { source, name }: Find): void {
  const paid = homecomings.find((each) => each.stands && paidFinds(each).includes(source));
  if (!paid) return;
  if (paid.dropped.includes(source)) {
    refuse(`“${name}” was lost on the way. Reverse that in the ledger first.`);
  }
  const entry = `${coinWords(worthOfAll(paid.brought))} brought home`;
  refuse(`“${name}” has earned its XP. Reverse “${entry}” in the ledger first.`);
}

function checkStillOwed(haul: Haul, homecoming: Homecoming): void {
  const waiting = notYetHome(haul);
  const paid = paidFinds(homecoming);
  const gone = haul.finds.find((find) => paid.includes(find.source) && !waiting.includes(find));
  if (!gone) return;
  const fate = gone.stands ? 'settled again' : 'taken back';
  refuse(`“${gone.name}” has been ${fate} since, so this cannot pay for it.`);
}

export function haulReversed(play: WhiteboxPlay, source: string, stands: boolean): void {
  const isIt = (entry: { source: string }): boolean => entry.source === source;
  const { finds, homecomings } = stateOf(play).haul;
  if (!finds.some(isIt) && !homecomings.some(isIt)) return;

  changeState(play, ({ haul }) => {
    const find = haul.finds.find(isIt);
    const homecoming = haul.homecomings.find(isIt);
    if (find && !stands) checkUnpaid(haul, find);
    if (homecoming && stands) checkStillOwed(haul, homecoming);
    const entry = find ?? homecoming;
    if (entry) entry.stands = stands;
  });
}
