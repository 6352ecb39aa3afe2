import { listOf } from '@/lib/engine/words';
import type { OwnCreature } from '../../records/creature';
import type { PlannedFight, RosterLine } from '../../records/planned-fight';
import { followsParty } from '../../roster-count';
import { quoted, type Fault } from '../fault';
import type { Line } from '../lines';
import { writtenBlocks } from '../written-blocks';

const MOST_TWEAKS = 2;

interface Listed {
  line: RosterLine;
  field: (string | number)[];
}

function everyLineOf({ roster, waves }: PlannedFight): Listed[] {
  return [
    ...roster.map((line, index) => ({ line, field: ['roster', index] })),
    ...waves.flatMap((wave, number) =>
      wave.roster.map((line, index) => ({ line, field: ['waves', number, 'roster', index] })),
    ),
  ];
}

/** What a fight has that a foldout on the one-sheet has no room for. */
function extrasOf(fight: PlannedFight): { field: string; words: string }[] {
  const hasGuest = everyLineOf(fight).some(({ line }) => line.side === 'party');
  return [
    fight.waves.length > 0 && { field: 'waves', words: 'waves' },
    fight.terrain.trim() !== '' && { field: 'terrain', words: 'terrain with a rule' },
    hasGuest && { field: 'roster', words: 'a guest' },
    fight.ending.trim() !== '' && { field: 'ending', words: 'another way to end' },
  ].filter((extra) => extra !== false);
}

function hasOnlyStatBlocks(fight: PlannedFight): boolean {
  const hasMap =
    fight.mapImageId !== null || fight.map.place !== '' || fight.map.features.length > 0;
  return !hasMap && fight.rule.trim() === '' && writtenBlocks(fight).length === 0;
}

export function fightPageFaults(fight: PlannedFight): Fault[] {
  const extras = extrasOf(fight);
  if (!fight.pageOf && extras[0]) {
    return [
      {
        rule: 'fight-page',
        part: 'wanted',
        field: [extras[0].field],
        why: `It has ${listOf(extras.map(({ words }) => words))}, which the one-sheet has little room for.`,
        fix: 'In its menu, choose “Give it a page for notes and a map”.',
      },
    ];
  }
  if (!fight.pageOf || extras.length > 0 || !hasOnlyStatBlocks(fight)) return [];
  return [
    {
      rule: 'fight-page',
      part: 'bare',
      field: ['pageOf'],
      why: 'Its page holds nothing but stat blocks, so it is one more page to turn to.',
      fix: 'Give it a rule, terrain, a wave or another ending, or put it back on the one-sheet.',
    },
  ];
}

export function emptyRosterFaults(fight: PlannedFight): Fault[] {
  const fix = 'Edit the fight, and add a creature.';
  if (everyLineOf(fight).length === 0) {
    return [
      { rule: 'roster-empty', field: ['roster'], why: 'There is nobody in it to fight.', fix },
    ];
  }
  return fight.waves.flatMap(({ id, roster }, index) => {
    if (roster.length > 0) return [];
    const why = `Nobody comes in wave ${index + 2}.`;
    return [{ rule: 'roster-empty', part: id, field: ['waves', index], why, fix }];
  });
}

function unbounded(count: string, lacks: string[]): Fault {
  return {
    rule: 'roster-bounds',
    why: `${quoted(count)} follows the size of the party, and has no ${lacks.join(' or ')}.`,
    fix: 'Set the fewest and the most, so that it holds whoever turns up.',
  };
}

export function rosterFaults(fight: PlannedFight): Fault[] {
  return everyLineOf(fight).flatMap(({ line, field }) => {
    const lacks = (['floor', 'ceiling'] as const).filter((bound) => line[bound] === null);
    if (!followsParty(line.count) || lacks.length === 0) return [];
    return [{ ...unbounded(line.count, lacks), part: line.id, field: [...field, 'count'] }];
  });
}

/** After "the" they are people and no number, as in "wolves chase the PCs - 30 ft. behind". */
const FORMULA =
  /\d{1,3} ?[-+−x×*] ?#?PCs\b(?: ?[-+−] ?\d+)?|(?<!\b(?:[Tt]he|all|on|at|to) )#?\bPCs ?[-+−x×*/÷] ?\d+/;
const A_BOUND =
  /\b(?:min|max|minimum|maximum|floor|ceiling|least|most|fewest|up to|cap|than)\b|\d ?(?:to|–) ?\d/i;

/** For a roster that is written out as a line of Monsters, and is no record. */
export function rosterLineFaults({ text }: Line): Fault[] {
  const formula = FORMULA.exec(text)?.[0];
  return formula && !A_BOUND.test(text) ? [unbounded(formula, ['floor', 'ceiling'])] : [];
}

export function reskinFaults({ baseId, tweaks }: OwnCreature): Fault[] {
  if (baseId === null || tweaks.length <= MOST_TWEAKS) return [];
  return [
    {
      rule: 'reskin-tweaks',
      field: ['tweaks'],
      why: `With ${tweaks.length} tweaks, its numbers are no longer the tested ones.`,
      fix: 'Keep the two that players will notice, or start from a closer creature.',
    },
  ];
}
