import { counted } from '@/lib/engine/words';
import { mapPrompt } from '../../map-prompt';
import type { PlannedFight } from '../../records/planned-fight';
import { quoted, type Fault } from '../fault';
import { wordsOf } from '../prose/sentences';

const FEWEST_FEATURES = 5;
const MOST_FEATURES = 6;
/** The aim is fifty. */
const MOST_WORDS = 75;

const PERSON =
  '(?:people|persons?|folk|crowds?|(?:wo|fisher|watch|guards)?m[ae]n|child(?:ren)?|boys?|girls?|villagers?|townsfolk|guards?|soldiers?|sentr(?:y|ies)|knights?|archers?|bandits?|cultists?|priest(?:ess)?s?|monks?|wizards?|sailors?|pirates?|merchants?|farmers?|workers?|miners?|mourners?|prisoners?|innkeepers?|adventurers?|hero(?:es)?|goblins?|orcs?|kobolds?|dwar(?:f|ves)|el(?:f|ves))';
/** The person must be the thing itself: "a guard tower" and "fishermen's nets" are scenery. */
const PEOPLE = new RegExp(
  `\\b${PERSON}(?=$|[,.;]| (?:and|or|at|on|in|by|of|with|near|around|round|under|behind|beside|who|asleep|[a-z]+ing (?:a|an|the|at|on|in|by|around|over)|[a-z]+ing$)\\b)`,
  'i',
);
const ONLY_A_LIKENESS =
  /\b(?:statues?|carvings?|murals?|mosaics?|effig(?:y|ies)|tombs?|graves?|bust|stone|marble|bronze|straw|for|no|without|empty of)\b/i;

function personIn(text: string): string | undefined {
  const person = PEOPLE.exec(text);
  return person && !ONLY_A_LIKENESS.test(text.slice(0, person.index)) ? person[0] : undefined;
}

export function mapFaults({ map }: PlannedFight, opening: string): Fault[] {
  if (map.place === '' && map.features.length === 0) return [];
  const faults: Omit<Fault, 'rule'>[] = [];
  const person = [map.place, ...map.features].map(personIn).find(Boolean);
  if (person) {
    faults.push({
      part: 'people',
      why: `The map prompt asks for ${quoted(person)}, and anyone painted on a map can never move.`,
      fix: 'Leave people out. List only things seen from above.',
    });
  }
  const count = map.features.length;
  if (count < FEWEST_FEATURES || count > MOST_FEATURES) {
    faults.push({
      part: 'features',
      why: `The map prompt has ${counted(count, 'feature')}. Five or six fill a map and leave room to move.`,
      fix:
        count < FEWEST_FEATURES
          ? 'Add things to hide behind, climb or fall into.'
          : 'Keep those that matter in the fight.',
    });
  }
  const words = wordsOf(mapPrompt(opening, map)).length;
  if (words > MOST_WORDS) {
    faults.push({
      part: 'words',
      why: `The map prompt runs to ${words} words. Far past fifty, the picture comes out crowded.`,
      fix: 'Name each feature in two or three words, and leave the story out.',
    });
  }
  return faults.map((fault) => ({ ...fault, rule: 'map-prompt', field: ['map'] }));
}
