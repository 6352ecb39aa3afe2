import type { Panels } from '@/components/rulesets/panels';
import { activeFight } from '@/lib/engine/state/table-state';
import { isLairTurn, lairKeepers } from '@/lib/rulesets/fifth/combat/offers';
import type { Creature, Defences } from '@/lib/rulesets/fifth/creature';
import { defencesNow } from '@/lib/rulesets/fifth/effects/modifiers';
import { BlockEditor } from './editor';
import { CastButton } from './party/cast-button';
import { HeroDetails } from './party/hero-details';
import { HeroFields } from './party/hero-fields';
import { PartyTools } from './party/party-tools';
import { Settings } from './settings';
import { ConditionCause, ReferenceText } from './spell-card';
import { StatBlock } from './stat-block';
import { ActorPanel } from './tracker/actor-panel';
import { aimOf, entriesOf, listInHand } from './tracker/entries';
import { FightFoot } from './tracker/fight-foot';
import { RowNote } from './tracker/row-note';

function describeDefences({ immune, resistant, vulnerable }: Defences): string[] {
  const kinds = { 'Immune to': immune, Resists: resistant, 'Vulnerable to': vulnerable };
  return Object.entries(kinds).flatMap(([words, defences]) => {
    const what = defences.map(({ text }) => text).join(', ');
    return what ? `${words} ${what}.` : [];
  });
}

export const fifthPanels: Panels = {
  words: {
    rank: 'Challenge',
    begin: 'Roll initiative',
    examples: { foe: 'ogre', foes: '3 goblins', namePart: 'wolf', type: 'undead' },
    condition: 'prone',
    conditionNote: 'Str DC 12 to break free',
    aimKey: 'Advantage or disadvantage',
  },
  ways: {
    ratesFights: true,
    rollsInitiative: true,
    magicMatters: true,
    heroesCallTheDie: false,
  },
  StatBlock: ({ creature, name }) => <StatBlock creature={creature as Creature} name={name} />,
  BlockEditor,
  ReferenceText,
  ConditionCause,
  ActorPanel,
  RowNote,
  FightFoot,
  keys: {
    'Magic and legends': [
      ['i', 'Cast a spell'],
      ['u', 'Another slot, routine or grip'],
      ['0 to 9', "While aiming, a hero's total"],
      ['z', 'Cast an area on empty ground'],
      ['!', 'Act anyway'],
      ['l', 'Legendary actions, out of turn'],
      ['T U', 'Transform, or summon'],
    ],
    'Reacting to the latest attack or spell': [
      ['M', 'It misses'],
      ['H', 'Halve its damage'],
      ['A', '+5 AC, as with shield'],
      ['C', 'It is countered'],
    ],
  },
  standIn(table) {
    const fight = activeFight(table.state);
    return fight && isLairTurn(fight) ? lairKeepers(table, fight)[0] : undefined;
  },
  aimByKey(table, actor, key) {
    const entry = entriesOf(actor, listInHand(table, actor))[key - 1];
    return entry ? aimOf(table, actor, entry) : null;
  },
  defencesOf: (actor) => describeDefences(defencesNow(actor)),
  HeroFields,
  HeroDetails,
  HeroButtons: CastButton,
  PartyTools,
  Settings,
};
