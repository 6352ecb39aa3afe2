import { capitalised } from '@/lib/engine/words';
import type { Action } from '../creature';
import { afterPlus, endsClause, plainParts, readSum, type ReadPart } from './read-damage';

const OR = /^(?: in melee)?,? or (?=\d)/i;
/** The words that say when an alternative applies, up to the next part, choice or clause. */
const WHEN = /^ (.+?)(?=,? (?:plus|or) \d|, and |[.;]|$)/i;

const WITH_ADVANTAGE = /^ if the attack roll had advantage\b/i;

interface Choice {
  label: string;
  parts: ReadPart[];
}

/** Reads the text after "Hit:", telling "plus", which is added, from "or", which is a choice. */
export function readHit(text: string): Pick<Action, 'damage' | 'choices'> & { rest: string } {
  const first = readSum(text);
  const { choices, rest } = readChoices(first.rest);
  const usual = choices.length > 0 ? first.parts : unconditional(first.parts, rest);
  if (usual.length === 0) return { rest: text };

  // A "plus" after the choices belongs to all of them.
  const last = readSum(afterPlus(rest) ?? '');
  const shared = unconditional(last.parts, last.rest);
  const damage = [...usual, ...shared];
  const offered = [
    // With fewer parts than the usual damage, it is unclear which of them a choice replaces.
    ...choices
      .filter(({ parts }) => parts.length >= usual.length)
      .map(({ label, parts }) => ({ label, parts: [...parts, ...shared] })),
    ...(WITH_ADVANTAGE.test(first.rest) ? [{ label: 'With advantage', parts: first.parts }] : []),
    ...typeChoices(damage),
  ].map(({ label, parts }) => ({ label, damage: plainParts(parts) }));
  return {
    damage: plainParts(damage),
    ...(offered.length > 0 && { choices: offered }),
    rest: shared.length > 0 ? last.rest : rest,
  };
}

function unconditional(parts: ReadPart[], rest: string): ReadPart[] {
  return endsClause(rest) ? parts : parts.slice(0, -1);
}

function readChoices(text: string): { choices: Choice[]; rest: string } {
  const choices: Choice[] = [];
  let rest = text;
  while (OR.test(rest)) {
    const sum = readSum(rest.replace(OR, ''));
    if (sum.parts.length === 0) break;
    const [spoken = '', when = 'alternative'] = WHEN.exec(sum.rest) ?? [];
    choices.push({ label: labelFor(when), parts: sum.parts });
    rest = sum.rest.slice(spoken.length);
  }
  return { choices, rest };
}

function typeChoices(parts: ReadPart[]): Choice[] {
  return parts.flatMap((part, index) => {
    if (!part.orType) return [];
    const swapped = parts.with(index, { ...part, type: part.orType });
    return [{ label: labelFor(part.orType), parts: swapped }];
  });
}

function labelFor(when: string): string {
  if (/^(?:if|when) \w+ (?:with|in) two hands/i.test(when)) return 'Two-handed';
  if (/half (?:of )?its hit points or fewer/i.test(when)) return 'At half HP or fewer';
  return capitalised(when);
}
