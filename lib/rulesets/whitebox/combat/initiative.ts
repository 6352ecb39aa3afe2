import { actorsIn, type Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { rebuildOrder } from '@/lib/engine/fight/order';
import { restartRound } from '@/lib/engine/fight/turns';
import { announce, requireFight, tell, type Play } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import type { Entrants } from '@/lib/engine/rule-set';
import type { Fight, Marker, Slot } from '@/lib/engine/state/fight';
import { activeFight } from '@/lib/engine/state/table-state';
import { rollChance } from '@/lib/places/delve/chance';
import type { Side } from '@/lib/prep/records/planned-fight';
import { fightersOn, isSeen, isStanding, SIDE_NAMES, sideOf, SIDES } from './fighters';
import { isTied, note, notesOf, type Notes, type SideDie } from './notes';
import { dieWorking, roundWords, SURPRISED, surprisedSides, takesRealDice } from './round';
import { fellTheSlain } from './wounds';

type SideDice = NonNullable<Notes['dice']>;

const TIE_IN_PUBLIC = 'Both sides strike at once.';
function surprise(fight: Fight, actors: readonly Actor[]): void {
  if (actors.length === 0) return;
  note(fight, { surprisedIds: [...notesOf(fight).surprisedIds, ...actors.map(({ id }) => id)] });
}

/** Nobody rolls on arriving: a latecomer acts with their side. */
export function enter(play: Play, entrants: Entrants[]): void {
  const caught = entrants.filter(({ surprised }) => surprised).flatMap(({ actors }) => actors);
  surprise(requireFight(play), caught);
}

export function slots(play: Play, actors: Actor[], markers: Marker[]): Slot[] {
  const { dice } = notesOf(activeFight(play.state));
  const foesLead = dice ? dice.foes.face > dice.party.face : surprisedSides(play).includes('party');
  const sides = (foesLead ? SIDES.toReversed() : SIDES).map((side) => ({
    id: side,
    name: SIDE_NAMES[side],
    members: actors.filter((actor) => sideOf(actor) === side).map(({ id }) => id),
  }));
  return [
    ...sides.filter(({ members }) => members.length > 0),
    ...markers.map(({ id }) => ({ id, members: [] })),
  ];
}

function settleSurprise(play: Play, fight: Fight): void {
  const chosen = notesOf(fight).terms.surprise;
  const working: string[] = [];
  for (const side of SIDES) {
    const roll = chosen === 'roll' ? rollChance(play.settings.delve.surpriseIn6, play.dice) : null;
    if (roll) working.push(`${SIDE_NAMES[side]}: ${roll.working}`);
    if (roll?.isHit || chosen === side) surprise(fight, fightersOn(play, side));
  }

  const [side, other] = surprisedSides(play);
  if (other) {
    note(fight, { surprisedIds: [] });
    tell(play, say`Both sides are surprised, so neither gains by it`, { working });
  } else if (side) {
    tell(play, say`${SURPRISED[side]}, and the first round is the other side’s`, { working });
  } else if (chosen === 'roll') {
    tell(play, say`Nobody is surprised`, { working });
  }
}

function setDice(play: Play, fight: Fight, dice: SideDice): void {
  note(fight, { dice });
  tell(play, say`${roundWords(play, fight)}`, {
    working: SIDES.map((side) => `${SIDE_NAMES[side]}: ${dieWorking(dice[side])}`),
  });
}

/** Word of a tie lasts no longer than the tie, and never gives away a side that is wholly hidden. */
function announceTie(play: Play, fight: Fight): void {
  if (fight.publicEvent?.[0] === TIE_IN_PUBLIC) fight.publicEvent = null;
  const isInView = (side: Side): boolean =>
    fightersOn(play, side).some((actor) => isSeen(actor) && isStanding(actor));
  if (isTied(fight) && SIDES.every(isInView)) announce(play, [TIE_IN_PUBLIC]);
}

export function startRound(play: Play): void {
  const fight = requireFight(play);
  fellTheSlain(play, actorsIn(play, fight));
  note(fight, { dice: null, actedIds: [] });
  if (fight.round === 1) settleSurprise(play, fight);
  else note(fight, { surprisedIds: [] });

  if (surprisedSides(play).length === 0) {
    // Dice typed at the start are for the first round that is rolled for.
    const { terms } = notesOf(fight);
    const die = (typed: number | null): SideDie => ({
      face: typed ?? play.dice(6),
      isTyped: typed !== null,
    });
    setDice(play, fight, { party: die(terms.partyRoll), foes: die(terms.foesRoll) });
    note(fight, { terms: { ...terms, partyRoll: null, foesRoll: null } });
    announceTie(play, fight);
  }
  rebuildOrder(play, fight);
}

export function typeInitiative(play: Play, typed: Record<Side, number | null>): string {
  const fight = requireFight(play);
  const { dice } = notesOf(fight);
  if (!dice) refuse('No initiative is rolled for this round.');
  if (!takesRealDice(play, fight)) refuse('This round is under way. Undo to its start first.');
  if (typed.party === null && typed.foes === null) refuse('Type either side’s d6, or both.');

  const die = (side: Side): SideDie => {
    const face = typed[side];
    return face === null ? dice[side] : { face, isTyped: true };
  };
  setDice(play, fight, { party: die('party'), foes: die('foes') });
  announceTie(play, fight);
  rebuildOrder(play, fight);
  restartRound(play, fight);
  return 'the initiative dice';
}
