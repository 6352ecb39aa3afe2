import { capitalised } from '@/lib/engine/words';

const CONDITIONS =
  'blinded|charmed|deafened|frightened|grappled|incapacitated|paraly[zs]ed|petrified|poisoned|prone|restrained|stunned|unconscious';
/** Not conditions of the rules, but as worth a mark on the tracker. */
const AFFLICTIONS = 'burning|cursed|diseased|engulfed|possessed|slowed|swallowed';

const JOIN = '(?:,? and |, )?';
const VERB =
  '(?:also )?(?:(?:be|being|is|are|becomes?|becoming|falls?|falling) )?(?:(?:also|magically|knocked) )*';
const AGENT = String.raw` (?:by|with|in|of) [^,.;(]{1,40}?(?= (?:until|for|if|unless|while|and)\b| ?[,.;(]|$)`;
const STATE = new RegExp(
  String.raw`^${JOIN}${VERB}(${CONDITIONS}|${AFFLICTIONS})\b(?:${AGENT})?(?: ?\((escape DC \d{1,2})\))?`,
  'i',
);
const MOVED = new RegExp(
  String.raw`^${JOIN}${VERB}(pushed|pulled|flung|thrown|knocked)(?: back| away)? (?:up (?:to )?)?(\d{1,3}) (?:feet|ft\.?)[^,.;]*?(?= and |[,.;]|$)`,
  'i',
);
/** Words among the conditions that change nothing on the tracker. */
const COLOUR = new RegExp(
  String.raw`^${JOIN}(?:(?:magically )?begins to turn to stone|(?:is )?unable to breathe|can't breathe|at risk of suffocating)`,
  'i',
);

export interface States {
  /** As the tracker names them, in the order of the text. */
  names: string[];
  notes: string[];
  /** The text after the last of them. */
  rest: string;
}

/** Reads a run such as "be pushed 10 feet and knocked prone" at the very start of the words. */
export function readStates(words: string): States {
  const states: States = { names: [], notes: [], rest: words };
  for (;;) {
    const state = STATE.exec(states.rest);
    const moved = MOVED.exec(states.rest);
    const match = state ?? moved ?? COLOUR.exec(states.rest);
    if (!match) return states;
    if (state?.[1]) states.names.push(capitalised(state[1].toLowerCase().replace('ysed', 'yzed')));
    if (state?.[2]) states.notes.push(state[2]);
    const curse = / cursed with (.+)/i.exec(` ${state?.[0]}`)?.[1];
    if (curse) states.notes.push(curse);
    if (!state && moved) states.notes.push(`${moved[1]} ${moved[2]} ft.`);
    states.rest = states.rest.slice(match[0].length);
  }
}

export function isCondition(name: string): boolean {
  return new RegExp(`^(?:${CONDITIONS})$`, 'i').test(name);
}

/** The conditions that are named anywhere in the words, in lower case. */
export function conditionsIn(words: string): string[] {
  return (
    words
      .toLowerCase()
      .replace('ysed', 'yzed')
      .match(new RegExp(String.raw`\b(?:${CONDITIONS})\b`, 'g')) ?? []
  );
}
