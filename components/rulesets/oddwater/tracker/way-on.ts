import type { TrackerPanels } from '@/components/rulesets/tracker-panels';
import { runUnderWay } from '@/lib/rulesets/oddwater/company';
import { runsOf } from '@/lib/rulesets/oddwater/expedition/run';
import { EXPEDITION, TEMPLE } from '../addresses';

export const wayOn: TrackerPanels['wayOn'] = (table, { fightId, isLost }) => {
  const back = { path: EXPEDITION, words: 'Back to the expedition' };
  // A Company that is out again has been to the Temple already.
  if (runUnderWay(table)) return back;
  if (isLost) return { path: TEMPLE, words: 'Carry them to the Temple' };
  // A book's fight can be paused, and finished after the Company has come home.
  const dealings = runsOf(table).flatMap((run) => run.dealings);
  return dealings.some((dealing) => dealing.fightId === fightId) ? back : null;
};
