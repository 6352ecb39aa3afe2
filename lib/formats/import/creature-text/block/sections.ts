import type { Line } from '../lines';

const HEADINGS = {
  traits: /^(?:special)?(?:traits|features|abilities)$/,
  actions: /^(?:actions?|attacks)(?:for.{1,20})?$/,
  bonusActions: /^bonusactions?$/,
  reactions: /^reactions?$/,
  legendaryActions: /^legendaryactions?$/,
  mythic: /^mythicactions?$/,
  villain: /^villainactions?$/,
  lairActions: /^lairactions?$/,
  spells: /^(?:spells|spellcasting)$/,
  lore: /^(?:description(?:(?:&|and)lore)?|lore|tactics|regionaleffects|.{1,40}['’]slair)$/,
};

export type Section = keyof typeof HEADINGS;

const SECTIONS = Object.keys(HEADINGS) as Section[];

export function sectionOf({ text, level, lead }: Line): Section | undefined {
  if (text.length > 50 || (!level && !lead && text.endsWith('.'))) return undefined;
  // Small capitals come out of a PDF as "A CTIONS".
  const letters = text.toLowerCase().replace(/\([^()]*\)|[ :.=-]/g, '');
  const section = SECTIONS.find((each) => HEADINGS[each].test(letters));
  const isWrappedWord = !level && !lead && (section === 'spells' || letters.startsWith('attacks'));
  return isWrappedWord && text === text.toLowerCase() ? undefined : section;
}
