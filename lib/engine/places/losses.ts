// What a fight does to the groups that are in it.
import { roomsBeyond } from '@/lib/places/paths';
import { residentsOf, type Resident } from '@/lib/places/roster';
import { findSite, roomTitle, type Site } from '@/lib/places/site';
import { say } from '../events';
import { tell, type Play } from '../play';
import { creaturesIn, type Combatant, type CreatureCombatant, type Fight } from '../state/fight';
import { openGroup, openStrength } from './site-in-play';

/** A night's rest. */
const HEALING_MINUTES = 8 * 60;

function siteOf(play: Play, { place }: Fight): Site | undefined {
  return place && findSite(play.prep, place.siteId);
}

/** A group whose members join a fight is in that room from then on. */
export function groupsArrive(play: Play, fight: Fight, newcomers: readonly Combatant[]): void {
  const site = siteOf(play, fight);
  if (!site || !fight.place) return;
  for (const newcomer of newcomers) {
    if (newcomer.kind !== 'creature' || !newcomer.member) continue;
    openGroup(play, site, newcomer.member.groupId).roomId = fight.place.roomId;
  }
}

/** A prisoner is as lost to its group as the dead. One that fled lives to fight again. */
function isLoss({ standing }: CreatureCombatant): boolean {
  return standing === 'defeated' || standing === 'surrendered';
}

function woundOf({ maxHp, vitals }: CreatureCombatant): number {
  return maxHp - (vitals.shape?.ownHp ?? vitals.hp);
}

function bearLosses(play: Play, site: Site, { group }: Resident, own: CreatureCombatant[]): void {
  for (const line of group.members) {
    const fielded = own.filter(({ member }) => member?.lineId === line.id);
    if (fielded.length === 0) continue;
    const strength = openStrength(openGroup(play, site, group.id), line.id);
    const survivors = fielded.filter((creature) => !isLoss(creature));
    strength.lost += fielded.length - survivors.length;
    strength.wounds = survivors.map(woundOf).filter((wound) => wound > 0);
    strength.healedAt = play.state.clock.minutes + HEALING_MINUTES;
  }
  const lost = own.filter(isLoss).length;
  if (lost > 0) tell(play, say`${group.name}: ${lost} of ${own.length} lost`, { quiet: true });
}

/** They run for their post, or if the fight was there, through the first exit. */
function runAway(play: Play, site: Site, { group, post, room }: Resident): void {
  if (!room || post.mobility === 'stationary') return;
  const refuges = [post.roomId, ...roomsBeyond(site, room.id)].filter((id) => id !== room.id);
  const refuge = refuges.map((id) => site.room(id)).find(Boolean);
  if (!refuge) return;
  openGroup(play, site, group.id).roomId = refuge.id;
  tell(play, say`${group.name}: fled to ${roomTitle(refuge)}`, { quiet: true });
}

export function countLosses(play: Play, fight: Fight): void {
  const site = siteOf(play, fight);
  if (!site) return;
  const creatures = [...creaturesIn(fight), ...fight.clearedAway];
  for (const resident of residentsOf(site, play.state)) {
    const own = creatures.filter(({ member }) => member?.groupId === resident.group.id);
    bearLosses(play, site, resident, own);
    const survivors = own.filter((creature) => !isLoss(creature));
    const haveFled = survivors.length > 0 && survivors.every(({ standing }) => standing === 'fled');
    if (haveFled) runAway(play, site, resident);
  }
}
