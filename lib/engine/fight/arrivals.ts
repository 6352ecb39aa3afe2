import { requireActor } from '../actors';
import { say } from '../events';
import { groupsArrive } from '../places/losses';
import { tell, type Play } from '../play';
import type { Combatant, Fight, Wave } from '../state/fight';
import { counted } from '../words';
import { describeGroups } from './describe-groups';
import { assignMarks } from './marks';
import { settleOrder } from './order';
import { requireRoomIn } from './recruits';

export interface Arrival {
  combatants: Combatant[];
  typed?: number | null;
  surprised?: boolean;
}

/** Puts newcomers into the fight and its order. The turn stays where it is. */
export function admit(play: Play, fight: Fight, arrivals: readonly Arrival[]): void {
  const newcomers = arrivals.flatMap(({ combatants }) => combatants);
  requireRoomIn(fight, newcomers.length);
  fight.combatants.push(...newcomers);
  groupsArrive(play, fight, newcomers);
  assignMarks(fight);
  const typedIn = arrivals.filter(({ typed = null }) => typed !== null && fight.round === 0);
  for (const combatant of typedIn.flatMap(({ combatants }) => combatants)) {
    combatant.keepsInitiative = true;
  }
  const entrants = arrivals
    .filter(({ combatants }) => combatants.length > 0)
    .map(({ combatants, typed = null, surprised = false }) => ({
      actors: combatants.map(({ id }) => requireActor(play, id)),
      typed,
      surprised,
    }));
  play.rules.enter(play, entrants);
  settleOrder(play, fight);
}

/** "2 × Wracker, Net-Mother". */
export function bringInWave(play: Play, fight: Fight, wave: Wave): void {
  fight.waves = fight.waves.filter(({ id }) => id !== wave.id);
  const size = counted(wave.groups.flat().length, 'creature');
  const who = [describeGroups(wave.groups), wave.note].filter(Boolean).join(', ');
  tell(play, say`A wave of ${size} arrives: ${who}`);
  const earlier = fight.arrived?.round === fight.round ? fight.arrived.waves : [];
  fight.arrived = { round: fight.round, waves: [...earlier, who] };
  admit(
    play,
    fight,
    wave.groups.map((combatants) => ({ combatants })),
  );
}
