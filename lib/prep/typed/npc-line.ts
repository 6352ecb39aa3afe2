import { joined } from '@/lib/engine/words';
import { traitOfLabel, type Traits } from '../adventure/read-entry';
import type { Npc } from '../records/npc';

type NpcLine = Traits & Partial<Pick<Npc, 'grievance'>>;
type Trait = keyof NpcLine;

/** Few keyboards have the dot that the sheet prints. */
const DIVIDER = /\s*[·•|;—]\s*|\s[-–/]\s/;
const LABEL = /^(?:(\w+):|(wants|needs|has|grievance))\s+(.+)/i;
const UNLABELLED: Trait[] = ['role', 'manner', 'tell'];
/** What follows the name is a role, and no title as in "Aldric, Duke of Marrow". */
const NAME_THEN_ROLE = /^(.+?)[,:] (?!(?:the|of) \p{Lu})(\p{Ll}.*)$/u;

function partsOf(text: string): string[] {
  const [head = '', ...parts] = text.split(DIVIDER);
  const [, name = head, role] = NAME_THEN_ROLE.exec(head) ?? [];
  const isDivided = parts.length > 0;
  return [name, ...(role ? (isDivided ? [role] : role.split(', ')) : []), ...parts];
}

function labelled(part: string): [Trait, string] | undefined {
  const [, withColon, verb, words = ''] = LABEL.exec(part) ?? [];
  const label = withColon ?? verb ?? '';
  const trait = /^grievance$/i.test(label) ? 'grievance' : traitOfLabel(label);
  return trait && [trait, words];
}

/** "Hob Garrow, miller · wary · wants the wheel stopped". Undefined for a plain name. */
export function readNpcLine(text: string): (NpcLine & { name: string }) | undefined {
  const [name, ...parts] = partsOf(text)
    .map((part) => part.trim())
    .filter(Boolean);
  if (!name || parts.length === 0) return undefined;

  const line: NpcLine = {};
  let last: Trait | undefined;
  for (const part of parts) {
    // "Wants gold, and a horse" is one wish.
    const goesOn = last && !UNLABELLED.includes(last) && !DIVIDER.test(text) ? last : undefined;
    const unlabelled = goesOn ?? UNLABELLED.find((trait) => !line[trait]) ?? 'tell';
    const [trait, words] = labelled(part) ?? [unlabelled, part];
    line[trait] = joined([line[trait], words]);
    last = trait;
  }
  return { ...line, name };
}
