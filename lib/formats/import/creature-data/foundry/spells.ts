import type { Fields } from '@/lib/engine/fields';
import type { PrintedEntry } from '@/lib/engine/printed';
import { counted, joined, ordinal } from '@/lib/engine/words';
import { ABILITY_WORDS, withSign } from '../phrases';
import { at, numberAt, wordsAt, wordsOf } from '../values';
import { activitiesOf } from './activities';
import type { Actor } from './actor';
import { usesOf } from './limits';
import { Use } from './use';

/** A full caster's slots at each level, with a digit for each level of spell. */
const SLOTS = (
  '2 3 42 43 432 433 4331 4332 43331 43332 433321 433321 4333211 4333211 ' +
  '43332111 43332111 433321111 433331111 433332111 433332211'
).split(' ');

function casterLevel(actor: Actor): number {
  return actor.figure('attributes.spell.level') ?? actor.figure('details.spellLevel') ?? 0;
}

function slotsAt(actor: Actor, key: string, level: number): number {
  const usual = Number(SLOTS[Math.min(casterLevel(actor), 20) - 1]?.[level - 1] ?? 0);
  const stored = actor.figure(`spells.${key}.max`) || actor.figure(`spells.${key}.value`);
  return actor.figure(`spells.${key}.override`) ?? (usual || stored || 0);
}

/** A spell that a feature casts is a copy, and the feature's activity has its uses. */
function castingOf(actor: Actor, spell: Fields): Fields | undefined {
  const link = wordsAt(spell, 'flags.dnd5e.cachedFor');
  const [, itemId, activityId] = /Item\.(\w+)\.Activity\.(\w+)$/.exec(link) ?? [];
  const owner = itemId && actor.items.find(({ _id }) => _id === itemId);
  return owner ? activitiesOf(owner).find(({ _id }) => _id === activityId) : undefined;
}

function headingOf(actor: Actor, spell: Fields): string {
  const casting = castingOf(actor, spell);
  const level = numberAt(spell, 'system.level') ?? 0;
  const mode = wordsAt(spell, 'system.method') || wordsAt(spell, 'system.preparation.mode');
  const uses = casting ? casting.uses : at(spell, 'system.uses');
  const { count } = usesOf(new Use(actor, spell, {}), uses);
  if (count > 0) return `${count}/day each`;
  if (casting ?? (mode === 'atwill' || mode === 'innate')) return 'At will';
  if (level === 0) return 'Cantrips (at will)';
  const slots =
    mode === 'pact' ? slotsAt(actor, 'pact', 0) : slotsAt(actor, `spell${level}`, level);
  return `${ordinal(level)} level${slots > 0 ? ` (${counted(slots, 'slot')})` : ''}`;
}

function listsOf(actor: Actor, spells: Fields[]): string[] {
  const levelOf = (spell: Fields): number => numberAt(spell, 'system.level') ?? 0;
  const lists = new Map<string, Set<string>>();
  for (const spell of spells.toSorted((a, b) => levelOf(a) - levelOf(b))) {
    const heading = headingOf(actor, spell);
    lists.set(heading, (lists.get(heading) ?? new Set<string>()).add(nameOf(spell)));
  }
  return [...lists].map(([heading, names]) => `${heading}: ${[...names].join(', ')}`);
}

function nameOf(spell: Fields): string {
  return wordsOf(spell.name).toLowerCase().replaceAll('’', "'");
}

function openingOf(actor: Actor): string {
  const ability = actor.castingAbility;
  const level = casterLevel(actor);
  const toHit =
    actor.proficiency + actor.modifier(ability ?? '') + actor.bonus('bonuses.rsak.attack');
  const figures = `(spell save DC ${actor.dc()}, ${withSign(toHit)} to hit with spell attacks)`;
  const casts = ability
    ? `Its spellcasting ability is ${ABILITY_WORDS[ability]}`
    : 'It casts spells';
  const article = [8, 11, 18].includes(level) ? 'an' : 'a';
  const rank = level > 0 && `It is ${article} ${ordinal(level)}-level spellcaster.`;
  return joined([rank, `${casts} ${figures}.`], ' ');
}

/** An entry for the spells that no other entry names. */
export function otherSpells(actor: Actor, entries: PrintedEntry[]): PrintedEntry | undefined {
  const casting = entries.filter(({ name, text }) => /cast/i.test(name + text));
  const said = casting.map(({ text }) => text.slice(0, 6000).toLowerCase().replaceAll('’', "'"));
  const all = actor.itemsOfType('spell');
  const spells = all.filter((spell) => {
    const name = nameOf(spell).replace(/^\S+'s | \(.*/g, '');
    return !said.some((text) => text.includes(name));
  });
  if (spells.length === 0) return undefined;
  const isSecond = entries.some(({ name }) => /^spellcasting/i.test(name));
  return {
    name: isSecond ? 'Spellcasting (Spell List)' : 'Spellcasting',
    text: [openingOf(actor), ...listsOf(actor, spells)].join('\n'),
  };
}
