import { DAMAGE_TYPES, type Defence } from '../creature';
import { tidy } from './tidy';

/** Silver and adamantine get through as magic does, so the GM uses the same switch for them. */
const NONMAGICAL =
  / from non-? ?magical(?:\/nonsilver)? (?:weapons|attacks)(?: (?:that aren't|not made with) (?:silvered|adamantine)(?: weapons)?)?$/;

/** Reads one entry of a list of immunities, resistances or vulnerabilities. */
export function readDefence(text: string): Defence {
  const entry = tidy(text).toLowerCase().replace(/\.$/, '');
  const words = entry
    .replace(NONMAGICAL, '')
    .replace(/ damage$/, '')
    .split(/,? and |, /);
  const types = words.flatMap((word) => DAMAGE_TYPES.filter((type) => type === word));
  if (types.length < words.length) return { text, types: [], nonmagicalOnly: false };
  return { text, types, nonmagicalOnly: NONMAGICAL.test(entry) };
}
