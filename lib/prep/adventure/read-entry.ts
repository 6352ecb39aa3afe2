// NPCs, scenes and facts, from a line of a list or from a selection.
import { capitalised } from '@/lib/engine/words';
import { sentencesOf } from '../readiness/prose/sentences';
import type { Fact } from '../records/fact';
import type { Npc } from '../records/npc';
import { clipped, LONGEST_LINE, LONGEST_NAME, withoutStop, type Passage } from './passage';

export interface Entry {
  name: string;
  rest: string;
}

const LONGEST_TITLE = 60;
const LONGEST_ROLE = 90;
const DIVIDER = /:\s|\s[-–—]\s|—/;
const PROPER_NAME =
  /\p{Lu}[\p{L}'’-]+\.?(?: (?:(?:the|of|de|van|von) )?\p{Lu}[\p{L}'’-]+){0,4}(?<!\.)/gu;
const WISH_CLAUSE = /(?:^|[,;]? )(?:(?:and|but|who|he|she) )*(?:wants|wishes|hopes|seeks) .*/i;
const OPENERS = /^(?:The|An|If|When|In|At|On|They|He|She|It|There|Here|Then|But|You)$/;

function after(text: string, lead: string): string {
  return text.slice(text.indexOf(lead) + lead.length).replace(/^[\s:.,–—-]+/, '');
}

/** "**Name:** the rest", or "Name - the rest". Undefined for a line with no such lead. */
export function labelledEntry({ text, bold: [lead] }: Passage): Entry | undefined {
  const isLead = lead?.trim() && text.trimStart().startsWith(lead.trim());
  const label = isLead ? lead : DIVIDER.test(text) && text.split(DIVIDER)[0];
  const name = label && withoutStop(label);
  if (!label || !name || name.length > LONGEST_TITLE) return undefined;
  return { name, rest: after(text, label).trim() };
}

/** A name that is cut short leaves the whole text as the rest. */
export function sceneEntry(passage: Passage): Entry {
  const labelled = labelledEntry(passage);
  if (labelled) return labelled;
  const [first = passage.text, ...others] = sentencesOf(passage.text);
  if (first.length <= LONGEST_ROLE)
    return { name: withoutStop(first) || first, rest: others.join(' ') };
  return { name: clipped(first, LONGEST_TITLE), rest: passage.text };
}

export function personEntry(passage: Passage): Entry | undefined {
  const labelled = labelledEntry(passage);
  if (labelled) return labelled;
  const text = passage.text.trim();
  const names = [...text.matchAll(PROPER_NAME)].filter(([name]) => !OPENERS.test(name));
  const [found] = names;
  if (!found) return undefined;
  const name = clipped(found[0], LONGEST_NAME);
  return { name, rest: found.index === 0 ? after(text, found[0]) : text };
}

const TRAITS = {
  role: /^(?:role|occupation|job|profession|title)$/i,
  manner: /^(?:manner|personality|demeanou?r|attitude)$/i,
  tell: /^(?:tell|voice|quirk|catchphrase)$/i,
  wants: /^(?:wants?|goals?|motivations?|motive)$/i,
  needs: /^needs?$/i,
  has: /^(?:has|offers)$/i,
  description: /^(?:description|appearance|looks)$/i,
};

export type Traits = Partial<Pick<Npc, keyof typeof TRAITS>>;

export function traitOfLabel(label: string): keyof Traits | undefined {
  return (Object.keys(TRAITS) as (keyof Traits)[]).find((trait) => TRAITS[trait].test(label));
}

/** Labelled lines fill their fields. Otherwise the first clause is the role. */
export function traitsIn(text: string): Traits {
  const traits: Traits = {};
  const prose: string[] = [];
  for (const sentence of text.split('\n').flatMap(sentencesOf)) {
    const [, label = '', value = ''] = /^(\w+)::? (.+)/.exec(sentence) ?? [];
    const trait = traitOfLabel(label);
    if (trait) traits[trait] ??= clipped(withoutStop(value), LONGEST_LINE);
    else if (!label) prose.push(sentence);
  }
  const first = withoutStop(prose[0] ?? '').replace(/^(?:\p{Lu}\S* ){0,3}(?:is|was) /u, '');
  // What they want has a field of its own.
  const who = first.replace(WISH_CLAUSE, '').replace(/^(?:he|she|they|it)$/i, '');
  const clause = who.length > LONGEST_ROLE ? (who.split(/[,;]| and /)[0] ?? '') : who;
  const wish = /\b(?:wants|wishes|hopes|seeks) ([^.;]+)/i.exec(prose.join(' '))?.[1];
  return {
    role: clipped(capitalised(clause), LONGEST_ROLE),
    ...(wish && { wants: clipped(wish.split(/, and | in the name /)[0] ?? '', LONGEST_ROLE) }),
    ...traits,
  };
}

/** As many whole sentences as a fact's name can hold, and the others as its note. */
export function factFields(text: string): Pick<Fact, 'name' | 'note'> {
  const whole = clipped(text, Infinity);
  if (whole.length <= LONGEST_NAME) return { name: whole, note: '' };
  const sentences = sentencesOf(whole);
  let length = 0;
  const fitting = sentences.filter((each) => (length += each.length + 1) <= LONGEST_NAME);
  const rest = fitting.length > 0 ? sentences.slice(fitting.length).join(' ') : whole;
  return {
    name: fitting.join(' ') || clipped(whole, LONGEST_NAME),
    note: clipped(rest, LONGEST_LINE),
  };
}
