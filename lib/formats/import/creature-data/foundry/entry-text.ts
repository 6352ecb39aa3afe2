// An item's description is free text, and its activities are what Foundry rolls. An entry needs both.
import { joined } from '@/lib/engine/words';
import { quoted } from '../notes';
import { withSign } from '../phrases';
import { at, wordsAt } from '../values';
import { hasProperty } from './activities';
import { inPlainWords, type Setting } from './enrichers';
import { amountOf, notationOf } from './formula';
import { textOfHtml, tidied } from './html';
import { harmWords, type Use } from './use';

const TO_HIT = /(?<=\bAttack(?: Roll)?: ?)[+−–-] ?\d{1,2}\b|[+−–-]\d{1,2}(?= to hit\b)/i;
const FIRST_DAMAGE = /(?<=\bHit: ?)\d{1,4} ?\((\d{1,3}d\d{1,3}(?: ?[+−–-] ?\d{1,3})?)\)/i;
const MAKES_OTHERS =
  /^[^.]{0,160}\bmakes (?:an?|one|two|three|four|five|\d) [^.]{0,60}\battacks?\b/i;
const FIGURES = /\bDC \d+|\b\d+d\d+/g;

/** The older compendiums give the rules in a secret section, and then again for players' ears. */
function descriptionOf(setting: Setting): string {
  const { item, actor } = setting.uses[0];
  const html = wordsAt(item, 'system.description.value');
  const worded = (part: string): string => inPlainWords(textOfHtml(part), setting);
  const end = /^<section\b[^<>]*\bsecret\b/.test(html) ? html.indexOf('</section>') : -1;
  if (end < 0) return worded(html);
  const [secret, aloud] = [worded(html.slice(0, end)), worded(html.slice(end))];
  const known = new Set(secret.match(FIGURES));
  const addsRules = (aloud.match(FIGURES) ?? []).some((figure) => !known.has(figure));
  if (addsRules || aloud.length > secret.length) return joined([secret, aloud], '\n');
  if (aloud)
    actor.notes.add('Where an entry has a secret text and a players’ one, the secret one is kept.');
  return secret;
}

function plainly(figure: string): string {
  return figure.replace(/[−–]/g, '-').replaceAll(' ', '').toLowerCase();
}

function noteDifference({ actor, item }: Use, written: string, rolled: string): void {
  actor.notes.add(
    `${quoted(item.name)} says ${written}, but Foundry would use ${rolled}, which is taken.`,
  );
}

function withTrueAttack(text: string, attack: Use): string {
  const toHit = withSign(attack.toHit);
  const [harm] = attack.harms();
  return text
    .replace(TO_HIT, (written) => {
      if (plainly(written) !== toHit) noteDifference(attack, `${written} to hit`, toHit);
      return toHit;
    })
    .replace(/(?<= to hit, )(?=\d+ ft\.)/, 'reach ')
    .replace(FIRST_DAMAGE, (whole, dice: string) => {
      if (!harm || plainly(dice) === notationOf(harm.sum)) return whole;
      noteDifference(attack, dice, amountOf(harm.sum, false));
      return amountOf(harm.sum);
    });
}

/** An item's DC is the spell DC until it is set, which means nothing for one who casts none. */
function isUnset({ activity, actor }: Use): boolean {
  return at(activity, 'save.dc.calculation') === 'spellcasting' && !actor.castingAbility;
}

/** A multiattack, or a trait such as a charge, often has an attack only for the sake of its button. */
function isOwnAttack({ item, activity }: Use, text: string): boolean {
  const when = wordsAt(activity, 'activation.type');
  if (item.type === 'weapon' && when !== 'legendary' && item.name !== 'Multiattack') return true;
  return when !== '' && when !== 'special' && !MAKES_OTHERS.test(text);
}

function withTrueDc(text: string, save: Use): string {
  const { dc, saveWords } = save;
  if (!dc || !saveWords || isUnset(save)) return text;
  const demand = new RegExp(String.raw`(?<=\bDC )\d+(?= ${saveWords} sav)`, 'g');
  const [written, ...others] = new Set(text.match(demand));
  if (!written || others.length > 0 || Number(written) === dc) return text;
  noteDifference(save, `DC ${written}`, `DC ${dc}`);
  return text.replace(demand, String(dc));
}

function attackSentence(attack: Use): string {
  const harms = attack.harms();
  if (harms.length === 0) return `${attack.attackWords}.`;
  const twoHanded = hasProperty(attack.item, 'ver') ? harmWords(attack.harms(true)) : '';
  const choice = twoHanded && twoHanded !== harmWords(harms);
  const or = choice ? `, or ${twoHanded} damage if used with two hands` : '';
  return `${attack.attackWords}. Hit: ${harmWords(harms)} damage${or}.`;
}

function saveSentence(save: Use, isAfterHit: boolean): string {
  const { activity, dc, saveWords } = save;
  if (!dc || !saveWords) return '';
  const isOnOne = isAfterHit || wordsAt(activity, 'target.affects.count') === '1';
  const demand = `${isOnOne ? 'The' : 'Each'} target must make a DC ${dc} ${saveWords} saving throw`;
  const harms = save.harms();
  if (harms.length === 0) return `${demand}.`;
  const onSave = at(activity, 'damage.onSave');
  if (activity.isOlder) {
    save.actor.notes.add(`${quoted(save.item.name)} does not say if a save halves its damage.`);
  }
  const half = onSave === 'half' ? ', or half as much damage on a successful one' : '';
  return `${demand}, taking ${harmWords(harms)} damage on a failed save${half}.`;
}

function otherSentence(use: Use): string {
  const harms = use.harms();
  const [first] = harms;
  if (!first) return '';
  if (use.type !== 'heal') return `One creature takes ${harmWords(harms)} damage.`;
  const amount = amountOf(first.sum);
  const boon = first.type === 'temphp' ? `gains ${amount} temporary` : `regains ${amount}`;
  return `One creature ${boon} hit points.`;
}

/** What the activities alone say. */
export function rolledText(uses: Use[]): string {
  const attack = uses.find(({ type }) => type === 'attack');
  const save = uses.find(({ type }) => type === 'save');
  const rolls = joined(
    [attack && attackSentence(attack), save && saveSentence(save, !!attack)],
    ' ',
  );
  return tidied(rolls || (uses.map(otherSentence).find(Boolean) ?? ''));
}

export function entryText(setting: Setting): string {
  const { uses } = setting;
  const text = descriptionOf(setting);
  if (!text) return rolledText(uses);
  const [attack, ...otherAttacks] = uses.filter(({ type }) => type === 'attack');
  const [save, ...otherSaves] = uses.filter(({ type }) => type === 'save');
  const checked = save && otherSaves.length === 0 ? withTrueDc(text, save) : text;
  const demand = save && !/\bDC\b/.test(text) && !isUnset(save) ? saveSentence(save, !!attack) : '';
  if (!attack) return joined([checked, demand], '\n');
  if (!TO_HIT.test(text) && !isOwnAttack(attack, text)) return checked;
  if (!TO_HIT.test(text)) return tidied(joined([attackSentence(attack), demand, checked], '\n'));
  const isTyped = !wordsAt(attack.item, 'system.description.value').includes('[[/attack');
  const isSure = isTyped && otherAttacks.length === 0;
  return joined([isSure ? withTrueAttack(checked, attack) : checked, demand], '\n');
}
