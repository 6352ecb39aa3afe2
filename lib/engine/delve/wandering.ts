import { rollDice } from '@/lib/dice';
import { rollChance } from '@/lib/places/delve/chance';
import { reactionOf } from '@/lib/places/delve/reaction';
import { sectionName } from '@/lib/places/section-name';
import { tablesIn } from '@/lib/places/tables/roll-table';
import type { RosterLine } from '@/lib/prep/records/planned-fight';
import type { RandomTable } from '@/lib/prep/records/random-table';
import { countNotation, withinBounds } from '@/lib/prep/roster-count';
import { say } from '../events';
import { tell, type Play } from '../play';
import { drawOn } from '../random-tables/draw-on';
import type { Meeting } from '../state/delve';
import { heroesPresent } from '../state/party';
import { tellOfDelve, type Whereabouts } from './in-the-site';

/** The section's table, or why there is nothing to roll. */
export function wanderingTableOf(play: Play, { site, room }: Whereabouts): RandomTable | string {
  const section = site.sectionOf(room);
  const table = tablesIn(play.prep)(section.wanderingId ?? '');
  if (!table) return `${sectionName(site, section)} has no wandering table`;
  const hasAnything = table.rows.some(
    ({ text, creatures, tableIds }) => text.trim() !== '' || creatures.length + tableIds.length > 0,
  );
  return hasAnything ? table : `“${table.name}” is empty`;
}

/** A count that follows the party is settled now too, so that the GM can say how many they see. */
function numbered(play: Play, line: RosterLine): RosterLine {
  const partySize = heroesPresent(play.state.party).length;
  const { total } = rollDice(countNotation(line.count, partySize), play.dice);
  return { ...line, count: String(withinBounds(line, total)), floor: null, ceiling: null };
}

export function surpriseWords({ isPartySurprised, areTheySurprised }: Meeting): string {
  if (isPartySurprised && areTheySurprised) return 'Both sides are surprised';
  if (isPartySurprised) return 'The party is surprised';
  return areTheySurprised ? 'They are surprised' : 'Nobody is surprised';
}

function rollMeeting(play: Play): { meeting: Meeting; working: string[] } {
  const { surpriseIn6 } = play.settings.delve;
  const party = rollChance(surpriseIn6, play.dice);
  const theirs = rollChance(surpriseIn6, play.dice);
  const reaction = rollDice('2d6', play.dice);
  const meeting = {
    isPartySurprised: party.isHit,
    areTheySurprised: theirs.isHit,
    reaction: reaction.total,
  };
  const working = [
    `The party’s surprise: ${party.working}`,
    `Their surprise: ${theirs.working}`,
    `Reaction: ${reaction.working}, ${reactionOf(reaction.total)}`,
  ];
  return { meeting, working };
}

/** Rolls the table, the number, surprise and reaction. Returns whether anybody is met. */
export function rollEncounter(
  play: Play,
  { site, room }: Whereabouts,
  table: RandomTable,
  at: number,
  typed?: number,
): boolean {
  const rolled = drawOn(play, table, typed);
  const creatures = rolled.creatures
    .map((line) => numbered(play, line))
    .filter(({ count }) => count !== '0');
  const met = creatures.length > 0 ? rollMeeting(play) : undefined;
  const working = [
    ...rolled.draws.map((draw) => `${draw.name}: ${draw.working.join('; ')}`),
    ...(met?.working ?? []),
  ];
  const drawn = { ...rolled, creatures };
  const where = { siteId: site.record.id, roomId: room.id, at };
  play.state.delve.encounter = { ...where, drawn, meeting: met?.meeting ?? null, working };

  const who = creatures.map(({ count, name, creatureId }) => {
    const block = play.creature(creatureId);
    return `${count} × ${name || (block ? play.rules.describeCreature(block).name : creatureId)}`;
  });
  const words = [who.join(', ') || drawn.text, drawn.problem].filter(Boolean).join(' · ');
  tell(play, say`${met ? 'Encounter' : 'Wandering'}: ${words || 'nothing'}`, { working });
  return met !== undefined;
}

/** Returns whether anybody is met. `at` is the time by the clock, and `typed` a real die. */
export function checkForWanderers(
  play: Play,
  where: Whereabouts,
  at: number,
  typed?: number,
): boolean {
  play.state.delve.sinceCheck = 0;
  const table = wanderingTableOf(play, where);
  if (typeof table === 'string') {
    tellOfDelve(play, say`No wandering check: ${table}`);
    return false;
  }
  const chance = rollChance(where.site.sectionOf(where.room).encounterIn6, play.dice, typed);
  tellOfDelve(play, say`Wandering check: ${chance.working}${chance.isHit ? '' : ', nothing'}`);
  return chance.isHit && rollEncounter(play, where, table, at);
}
