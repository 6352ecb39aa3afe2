// What a fight does to the groups that are in it.
import { roomsBeyond } from '@/lib/places/paths';
import { residentsOf, type Resident } from '@/lib/places/roster';
import { findSite, roomTitle, type Site } from '@/lib/places/site';
import { say } from '../events';
import { tell, type Play } from '../play';
import { creaturesIn, type Combatant, type CreatureCombatant, type Fight } from '../state/fight';
import { watchingSections } from './clearing';
import { openGroup, openStrength, placeGroup } from './site-in-play';

/** A night's rest. */
const HEALING_MINUTES = 8 * 60;

function siteOf(play: Play, { place }: Fight): Site | undefined {
  return place && findSite(play.prep, place.siteId);
}

/** A group whose members join a fight is in that room from then on, and its wounds are theirs. */
export function groupsArrive(play: Play, fight: Fight, newcomers: readonly Combatant[]): void {
  const site = siteOf(play, fight);
  if (!site || !fight.place) return;
  const members = newcomers.flatMap((each) => (each.kind === 'creature' && each.member) || []);
  for (const resident of residentsOf(site, play.state)) {
    const own = members.filter(({ groupId }) => groupId === resident.group.id);
    if (own.length === 0) continue;
    placeGroup(play, site, resident, fight.place.roomId);
    const state = openGroup(play, site, resident.group.id);
    for (const { lineId } of own) openStrength(state, lineId).wounds = [];
  }
}

/** A prisoner is as lost to its group as the dead. One that fled lives to fight again. */
function isLoss({ standing }: CreatureCombatant): boolean {
  return standing === 'defeated' || standing === 'surrendered';
}

/** Hands a creature that is done with a fight back to its group, as a loss or with its wound. */
function handBack(play: Play, site: Site, creature: CreatureCombatant): void {
  const { member, maxHp, vitals } = creature;
  if (!member) return;
  const strength = openStrength(openGroup(play, site, member.groupId), member.lineId);
  const wound = maxHp - (vitals.shape?.ownHp ?? vitals.hp);
  if (isLoss(creature)) {
    strength.lost += 1;
  } else if (wound > 0) {
    strength.wounds.push(wound);
    strength.healedAt = play.state.clock.minutes + HEALING_MINUTES;
  }
}

/** For one that is taken out while still fighting, which the fight's end will not see. */
export function memberLeaves(play: Play, fight: Fight, creature: CreatureCombatant): void {
  const site = siteOf(play, fight);
  if (site) handBack(play, site, creature);
}

/** They run for their post, or if the fight was there, through the first exit. */
function runAway(play: Play, site: Site, resident: Resident): void {
  const { group, post, room } = resident;
  if (!room || post.mobility === 'stationary') return;
  const refuges = [post.roomId, ...roomsBeyond(site, room.id)].filter((id) => id !== room.id);
  const refuge = refuges.map((id) => site.room(id)).find(Boolean);
  if (!refuge) return;
  placeGroup(play, site, resident, refuge.id);
  tell(play, say`${group.name}: fled to ${roomTitle(refuge)}`, { quiet: true });
}

function handAllBack(play: Play, site: Site, fight: Fight): void {
  const creatures = [...creaturesIn(fight), ...fight.clearedAway];
  for (const resident of residentsOf(site, play.state)) {
    const own = creatures.filter(({ member }) => member?.groupId === resident.group.id);
    for (const creature of own) handBack(play, site, creature);
    const survivors = own.filter((creature) => !isLoss(creature));
    const lost = own.length - survivors.length;
    if (lost > 0) {
      tell(play, say`${resident.group.name}: ${lost} of ${own.length} lost`, { quiet: true });
    }
    const haveFled = survivors.length > 0 && survivors.every(({ standing }) => standing === 'fled');
    if (haveFled) runAway(play, site, resident);
  }
}

export function countLosses(play: Play, fight: Fight): void {
  const site = siteOf(play, fight);
  if (site) watchingSections(play, site, () => handAllBack(play, site, fight));
}
