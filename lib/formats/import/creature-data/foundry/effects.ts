import type { Fields } from '@/lib/engine/fields';
import { wholeNumberOf } from '../../figures';
import { at, itemsOf, numberAt, recordsOf, wordsAt, wordsOf } from '../values';

/** By the number that Foundry gives each. */
const MODES = ['custom', 'multiply', 'add', 'downgrade', 'upgrade', 'override'];
const MOST_CHANGES = 500;

/** Before version 3, `attunement` was 1 for needed and 2 for attuned. */
export function isInUse(item: Fields): boolean {
  const attunement = at(item, 'system.attunement');
  const lacksAttunement =
    attunement === 1 || (attunement === 'required' && !at(item, 'system.attuned'));
  return at(item, 'system.equipped') !== false && !lacksAttunement;
}

function isLasting(effect: Fields): boolean {
  const spans = ['seconds', 'rounds', 'turns', 'value'].map((unit) => at(effect.duration, unit));
  return !effect.disabled && effect.type !== 'enchantment' && !spans.some(Boolean);
}

/** Older versions copy an item's effects onto its owner, and they must count only once. */
function lastingEffects(actor: Fields, items: Fields[]): Fields[] {
  const own = recordsOf(actor.effects);
  const ownerOf = (effect: Fields): string => wordsOf(effect.origin).split('.').at(-1) ?? '';
  const copied = new Set(own.map(ownerOf).filter(Boolean));
  const idle = new Set(items.filter((item) => !isInUse(item)).map((item) => item._id));
  const lent = items
    .filter((item) => isInUse(item) && !copied.has(wordsOf(item._id)))
    .flatMap((item) => recordsOf(item.effects).filter(({ transfer }) => transfer));
  return [...own.filter((effect) => !idle.has(ownerOf(effect))), ...lent].filter(isLasting);
}

function changed(old: unknown, mode: string, value: string): unknown {
  if (Array.isArray(old)) return mode === 'override' ? [value] : [...itemsOf(old), value];
  if (mode === 'override') return value;
  const [was, by] = [wholeNumberOf(old) ?? (old ? NaN : 0), Number(value)];
  if (mode === 'add') return Number.isNaN(was + by) ? `${wordsOf(old) || 0} + ${value}` : was + by;
  if (Number.isNaN(was + by)) return undefined;
  if (mode === 'multiply') return was * by;
  if (mode === 'upgrade') return Math.max(was, by);
  return mode === 'downgrade' ? Math.min(was, by) : undefined;
}

/** The fields that an actor's standing effects change, such as a ring's bonus to AC, by their paths. */
export function effectsOn(
  actor: Fields,
  items: Fields[],
): { values: Map<string, unknown>; unapplied: string[] } {
  const values = new Map<string, unknown>();
  const unapplied = new Set<string>();
  const changes = lastingEffects(actor, items).flatMap((effect) =>
    recordsOf(effect.changes ?? at(effect, 'system.changes')).map((change) => ({
      name: wordsOf(effect.name ?? effect.label),
      path: /^(?:system|data)\.(.+)/.exec(wordsOf(change.key))?.[1],
      mode: MODES[numberAt(change, 'mode') ?? -1] ?? wordsOf(change.type),
      value: wordsAt(change, 'value'),
    })),
  );
  changes.sort((a, b) => MODES.indexOf(a.mode) - MODES.indexOf(b.mode));
  for (const [place, { name, path, mode, value }] of changes.entries()) {
    const old = path && (values.get(path) ?? at(actor.system, path));
    const result = path && place < MOST_CHANGES ? changed(old, mode, value) : undefined;
    if (path && result !== undefined) values.set(path, result);
    else unapplied.add(name);
  }
  return { values, unapplied: [...unapplied] };
}
