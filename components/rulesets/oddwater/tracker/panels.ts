import dynamic from 'next/dynamic';
import type { TrackerPanels } from '@/components/rulesets/tracker-panels';
import { defencesOf } from '@/lib/rulesets/oddwater/actor-state';
import { ELEMENTS, PHYSICAL } from '@/lib/rulesets/oddwater/elements';
import { statusNamed } from '@/lib/rulesets/oddwater/statuses';
import { houseIn } from '@/lib/rulesets/oddwater/tuning';
import { aimedMoves, proposedAim } from './aiming';
import { FightNote, TermsNote } from './fight-notes';
import { defencesAgainst, describeDefences, statusEffect, statusSpan } from './move-words';
import { RowNote } from './resource';
import { spoilsInView } from './spoils-in-view';
import { StartFields } from './start-fields';
import { figuresInView } from './tier-in-view';
import { wayOn } from './way-on';

// With a `loading` of its own, a panel that is on its way does not blank the page round it.
const StatBlock = dynamic(async () => (await import('./stat-block')).StatBlock, {
  loading: () => null,
});
const ActorPanel = dynamic(async () => (await import('./actor-panel')).ActorPanel, {
  loading: () => null,
});
const TermsFields = dynamic(async () => (await import('./terms-fields')).TermsFields, {
  loading: () => null,
});
const OnTheWay = dynamic(async () => (await import('./on-the-way')).OnTheWay, {
  loading: () => null,
});

export const trackerPanels: TrackerPanels = {
  words: {
    rank: 'Book',
    begin: 'Begin battle',
    examples: { foe: 'wormface', foes: '3 bramblings', namePart: 'warden', type: 'beast' },
    condition: 'poison',
    conditionNote: 'From the spider’s bite',
    aimKey: 'Act anyway, on a lost turn',
  },
  ways: {
    ratesFights: false,
    rollsInitiative: false,
    magicMatters: false,
    heroesCallTheDie: true,
  },
  StatBlock,
  ActorPanel,
  RowNote,
  wayOn,
  OnTheWay,
  FightNote,
  opening: {
    description:
      'The higher side adds the difference to its Initiative. Blanks are rolled for you.',
    Fields: StartFields,
  },
  TermsFields,
  TermsNote,
  aimByKey: (table, actor, key) => aimedMoves(table, actor)[key - 1]?.aim ?? null,
  proposedAim,
  defencesOf: (actor) =>
    describeDefences(defencesAgainst(defencesOf(actor), [PHYSICAL, ...ELEMENTS])),
  figuresInView,
  spoilsInView,
  usualCondition({ table, settings }, name) {
    const status = statusNamed(name);
    if (!status) return null;
    const house = houseIn(table, settings);
    return { effect: statusEffect(house, status), span: statusSpan(house, status) };
  },
};
