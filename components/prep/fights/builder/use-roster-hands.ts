import { useState } from 'react';
import { newRecordId } from '@/lib/client/prep';
import { sumOf } from '@/lib/engine/numbers';
import { pluralOf } from '@/lib/engine/plurals';
import type { CreatureSummary } from '@/lib/engine/rule-set';
import { linesOf, type Rosters } from '@/lib/prep/outlook';
import { plannedFightSchema, type RosterLine } from '@/lib/prep/records/planned-fight';
import { forecastCount, MAX_COMBATANTS } from '@/lib/prep/roster-count';
import { withNewWave } from '../forces-fields';
import type { RosterDesk } from './roster-desk';
import {
  addCreatures,
  lineToThin,
  rosterOf,
  stepLine,
  withRoster,
  type WaveId,
} from './roster-edits';

const rostersSchema = plannedFightSchema.pick({ roster: true, waves: true });

/** Everything that the builder can do to a fight. */
export interface RosterHands {
  /** The wave that creatures from the list go to. */
  waveId: WaveId;
  chooseWave(waveId: WaveId): void;
  add(creature: CreatureSummary, count: number, formula?: string): void;
  takeOne(creature: CreatureSummary): void;
  step(waveId: WaveId, line: RosterLine, name: string, by: number): void;
  remove(waveId: WaveId, line: RosterLine, name: string): void;
  addWave(): void;
  removeWave(waveId: string): void;
  /** The line that the list last added to. */
  latestLineId: string | undefined;
  /** Why the latest change was refused. */
  problem: string | undefined;
}

function headcount(fight: Rosters, partySize: number): number {
  return sumOf(linesOf(fight), (line) => forecastCount(line, partySize).most);
}

function some(count: number, name: string): string {
  return `${count} ${count === 1 ? name : pluralOf(name)}`;
}

export function useRosterHands(fight: Rosters, desk: RosterDesk, partySize: number): RosterHands {
  const [wantedId, chooseWave] = useState<WaveId>(null);
  const [problem, setProblem] = useState<string>();
  const [latestLineId, setLatestLineId] = useState<string>();
  // Undo, or another tab, may take the chosen wave away.
  const waveId = fight.waves.some(({ id }) => id === wantedId) ? wantedId : null;
  const tooMany = `A fight holds ${MAX_COMBATANTS} creatures at most.`;

  function problemWith(next: Rosters): string | undefined {
    const faults = rostersSchema.safeParse(next).error?.issues ?? [];
    // A draft may come with a fault of its own, which is for its editor to report.
    const full = faults.find((fault) => fault.code === 'too_big' && fault.origin === 'array');
    if (!full) return undefined;
    return full.path.at(-1) === 'waves'
      ? 'There is no room for another wave.'
      : 'There is no room for another line here. Add a wave.';
  }

  function change(label: string, next: Rosters): boolean {
    const refusal = problemWith(next);
    setProblem(refusal);
    if (!refusal) desk.change(label, next);
    return !refusal;
  }

  function step(inWave: WaveId, line: RosterLine, name: string, by: number): void {
    if (by > 0 && headcount(fight, partySize) + by > MAX_COMBATANTS) return setProblem(tooMany);
    const lines = stepLine(rosterOf(fight, inWave), line.id, by, partySize);
    const label = `${by > 0 ? 'adding' : 'taking out'} ${some(Math.abs(by), name)}`;
    change(label, withRoster(fight, inWave, lines));
  }

  return {
    waveId,
    chooseWave,
    problem,
    latestLineId,
    step,
    add({ id: creatureId, name }, count, formula) {
      if (headcount(fight, partySize) + count > MAX_COMBATANTS) return setProblem(tooMany);
      const added = { id: newRecordId(), creatureId, count, formula };
      const before = rosterOf(fight, waveId);
      const lines = addCreatures(before, added, partySize);
      setLatestLineId(lines.find((line) => !before.includes(line))?.id);
      change(`adding ${some(count, name)}`, withRoster(fight, waveId, lines));
    },
    takeOne({ id, name }) {
      const line = lineToThin(rosterOf(fight, waveId), id);
      if (line) step(waveId, line, line.name || name, -1);
    },
    remove(inWave, line, name) {
      const lines = rosterOf(fight, inWave).filter(({ id }) => id !== line.id);
      change(`removing ${name}`, withRoster(fight, inWave, lines));
    },
    addWave() {
      const { waves } = withNewWave(fight);
      if (change('adding a wave', { roster: fight.roster, waves }))
        chooseWave(waves.at(-1)?.id ?? null);
    },
    removeWave(removedId) {
      const waves = fight.waves.filter(({ id }) => id !== removedId);
      change('removing a wave', { roster: fight.roster, waves });
    },
  };
}
