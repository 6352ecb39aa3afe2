import type { TrackerPanels } from '@/components/rulesets/tracker-panels';
import { onDemand } from '@/components/ui/on-demand';
import { LateCode } from '@/lib/client/late-code';
import { defencesOf } from '@/lib/rulesets/oddwater/actor-state';
import { ELEMENTS, PHYSICAL } from '@/lib/rulesets/oddwater/elements';
import { statusNamed } from '@/lib/rulesets/oddwater/statuses';
import { houseIn } from '@/lib/rulesets/oddwater/tuning';
import { TermsNote } from './fight-notes';
import { defencesAgainst, describeDefences, statusEffect, statusSpan } from './move-words';
import { spoilsInView } from './spoils-in-view';
import { StartFields } from './start-fields';
import { figuresInView } from './tier-in-view';
import { wayOn } from './way-on';

const StatBlock = onDemand(async () => (await import('./stat-block')).StatBlock);
const TermsFields = onDemand(async () => (await import('./terms-fields')).TermsFields);
const OnTheWay = onDemand(async () => (await import('./on-the-way')).OnTheWay);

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
    proposesActions: true,
  },
  StatBlock,
  fightPanels: new LateCode(async () => (await import('./fight-panels')).fightPanels),
  wayOn,
  OnTheWay,
  opening: {
    description:
      'The higher side adds the difference to its Initiative. Blanks are rolled for you.',
    Fields: StartFields,
  },
  TermsFields,
  TermsNote,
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
