import type { Fields } from '@/lib/engine/fields';
import { costWords, rechargeWords } from '../phrases';
import { at, numberAt, recordsOf, wordsAt, wordsOf } from '../values';
import type { Use } from './use';

const DAILY = ['day', 'lr', 'dawn', 'dusk'];

/** How many uses, and what brings them back. Older items have `per` where newer have `recovery`. */
export function usesOf(use: Use, uses: unknown): { count: number; period: string; face?: number } {
  const [recovery] = recordsOf(at(uses, 'recovery'));
  return {
    count: use.actor.total(at(uses, 'max'), use.variables),
    period: wordsOf(recovery?.period ?? at(uses, 'per')),
    face: numberAt(recovery, 'formula'),
  };
}

function usesWords(use: Use, uses: unknown): string {
  const { count, period, face = 6 } = usesOf(use, uses);
  if (period === 'recharge') return rechargeWords(face);
  if (count < 1) return '';
  if (DAILY.includes(period)) return `${count}/Day`;
  if (period === 'sr')
    return count > 1 ? `${count}/Short Rest` : 'Recharges after a Short or Long Rest';
  return /^(?:turn|round)/.test(period)
    ? `${count}/Turn`
    : `${count} ${count > 1 ? 'uses' : 'use'}`;
}

function spending({ activity }: Use, resource: string): Fields | undefined {
  return recordsOf(at(activity, 'consumption.targets')).find(({ target }) =>
    wordsOf(target).startsWith(`resources.${resource}`),
  );
}

/** What goes in brackets after an entry's name. */
export function limitsOf(use: Use): string[] {
  const { actor, item, activity } = use;
  const face = numberAt(item, 'system.recharge.value');
  const isResistance = spending(use, 'legres') ?? /^legendary resistance/i.test(wordsOf(item.name));
  const resistances = isResistance && actor.figure('resources.legres.max');
  const kind = wordsAt(activity, 'activation.type');
  const cost = Math.max(
    numberAt(activity, 'activation.value') ?? 1,
    numberAt(spending(use, 'legact'), 'value') ?? 1,
  );
  return [
    (face ? rechargeWords(face) : usesWords(use, at(item, 'system.uses'))) ||
      (resistances ? `${resistances}/Day` : ''),
    kind === 'legendary' || kind === 'mythic' ? costWords(cost) : '',
    kind === 'mythic' ? 'Mythic' : '',
  ];
}

/** An activity's own limit is the entry's only if every other shares it. */
export function sharedLimit(uses: Use[]): string {
  const [limit = '', ...others] = new Set(uses.map((use) => usesWords(use, use.activity.uses)));
  return others.length === 0 ? limit : '';
}
