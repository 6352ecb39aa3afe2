// Foundry's commands within text, which it shows as buttons and links, as plain words.
import { lookUp } from '@/lib/engine/fields';
import { joined } from '@/lib/engine/words';
import { quoted } from '../notes';
import { ABILITY_WORDS, abilityOf, series, withSign } from '../phrases';
import { SKILLS } from '../skills';
import { at, wordListOf, wordsOf } from '../values';
import { amountOf, readSum } from './formula';
import { tidied } from './html';
import { lookedUp } from './look-up';
import { harmWords, type Harm, type Use } from './use';

const LABEL = String.raw`(?:\{([^{}]{0,200})\})?`;
const COMMAND = new RegExp(String.raw`\[\[((?:[^[\]]|\[[^[\]]{0,40}\]){1,300})\]\]${LABEL}`, 'g');
const LINK = new RegExp(String.raw`([@&][a-z]{1,20})\[([^[\]]{1,300})\]${LABEL}`, 'gi');
const FLAGS =
  /^(?:average|extended|long|short|passive|temp|twoHanded|lowercase|uppercase|capitalize)$/;

/** The item whose text it is. `uses` is never empty. */
export interface Setting {
  uses: [Use, ...Use[]];
  /** The actor's items, by id. */
  names: Map<string, string>;
}

interface Command {
  /** Whatever has no name, and is no flag. */
  loose: string[];
  /** A flag's value is "true". */
  options: Map<string, string>;
  setting: Setting;
}

function commandOf(words: string, setting: Setting): Command {
  const loose: string[] = [];
  const options = new Map<string, string>();
  for (const [token] of words.matchAll(/(?:[^\s"]|"[^"]*")+/g)) {
    const [key = '', value] = token.replaceAll('"', '').split('=');
    if (value === undefined && !FLAGS.test(key)) loose.push(key);
    else options.set(key === 'format' ? (value ?? '') : key, value ?? 'true');
  }
  return { loose, options, setting };
}

function activityFor({ options, setting }: Command, suits: (use: Use) => boolean): Use | undefined {
  const id = options.get('activity');
  return setting.uses.find(({ activity }) => id && activity._id === id) ?? setting.uses.find(suits);
}

function attackWords(command: Command): string | undefined {
  const { options, loose, setting } = command;
  const use = activityFor(command, ({ type }) => type === 'attack');
  const formula = options.get('formula') ?? loose.filter((word) => /[\d@+-]/.test(word)).join(' ');
  const { actor, variables } = setting.uses[0];
  const toHit = formula ? actor.total(formula, variables) : use?.toHit;
  if (toHit === undefined) return undefined;
  if (!options.has('extended')) return withSign(toHit) + (options.has('short') ? '' : ' to hit');
  return use && !formula ? use.attackWords : `Attack: ${withSign(toHit)} to hit`;
}

/** "2d6 fire & 1d4 cold". */
function harmsWritten({ loose, options, setting }: Command): Harm[] {
  const isType = (word: string): boolean => /^[a-z/|]{3,}$/i.test(word);
  return loose
    .join(' ')
    .split('&')
    .flatMap((part) => {
      const words = wordListOf(part.split(' '));
      const formula = options.get('formula') ?? words.filter((word) => !isType(word)).join(' ');
      const types = [...words.filter(isType), options.get('type') ?? ''].join('/').split(/[/|]/);
      const sum = formula && readSum(formula, setting.uses[0].variables);
      return sum ? [{ sum, type: series(wordListOf(types), 'or') }] : [];
    });
}

function harmsFor(command: Command, suits: (use: Use) => boolean): Harm[] {
  const { options, loose } = command;
  if (options.has('formula') || /[\d@]/.test(loose.join(''))) return harmsWritten(command);
  const isTwoHanded = options.has('twoHanded') || options.get('attackMode') === 'twoHanded';
  return (
    activityFor(command, (use) => suits(use) && use.harms().length > 0)?.harms(isTwoHanded) ?? []
  );
}

function damageWords(command: Command): string | undefined {
  const { options } = command;
  const isExtended = options.has('extended');
  const harms = harmsFor(command, ({ type }) => type !== 'heal');
  if (harms.length === 0) return undefined;
  const words = harmWords(harms, isExtended || options.has('average'));
  if (isExtended) return `Hit: ${words} damage`;
  return options.has('long') ? `${words} damage` : words;
}

function healWords(command: Command): string | undefined {
  const [harm] = harmsFor(command, ({ type }) => type === 'heal');
  return harm && amountOf(harm.sum, command.options.has('average'));
}

function dcOf({ options, loose, setting }: Command): number | undefined {
  const formula = options.get('dc') ?? loose.find((word) => /^[\d@]/.test(word));
  const { actor, variables } = setting.uses[0];
  return formula ? actor.total(formula, variables) : undefined;
}

function keysIn({ loose, options }: Command): string[] {
  const named = ['ability', 'skill'].map((key) => options.get(key));
  return wordListOf([...loose, ...named]).flatMap((words) => words.toLowerCase().split(/[/|]/));
}

function saveWords(command: Command): string | undefined {
  const named = keysIn(command).flatMap((key) => abilityOf(key) ?? []);
  const use = named.length > 0 ? undefined : activityFor(command, ({ type }) => type === 'save');
  const words = named.map((ability) => ABILITY_WORDS[ability]);
  const abilities = use?.saveWords ?? series(words, 'or');
  const dc = dcOf(command) ?? use?.dc;
  const ending = command.options.has('long') && 'saving throw';
  return abilities ? joined([dc ? `DC ${dc}` : '', abilities, ending], ' ') : undefined;
}

function checkWords(command: Command): string | undefined {
  const written = keysIn(command);
  const use = written.length > 0 ? undefined : activityFor(command, ({ type }) => type === 'check');
  const stored = ['ability', 'associated'].flatMap((key) =>
    wordListOf(at(use?.activity.check, key)),
  );
  const keys = [...written, ...stored];
  const skills = SKILLS.filter(
    ({ code, name }) =>
      keys.includes(code) || keys.includes(name.toLowerCase().replaceAll(' ', '')),
  );
  const ability = keys.map(abilityOf).find(Boolean);
  const ways = skills.map((skill) => `${ABILITY_WORDS[ability ?? skill.ability]} (${skill.name})`);
  const what = series(ways, 'or') || (ability && ABILITY_WORDS[ability]);
  const dc = dcOf(command) ?? use?.dc;
  return what && joined([dc ? `DC ${dc}` : '', what, command.options.has('long') && 'check'], ' ');
}

function lookUpWords(command: Command): string | undefined {
  const { loose, options, setting } = command;
  const path = (options.get('path') ?? loose[0] ?? '').replace(/^@/, '');
  const styles = [...options.keys(), options.get('style') ?? ''];
  const use = activityFor(command, () => true) ?? setting.uses[0];
  return lookedUp(path, styles, use, options.has('activity')) || undefined;
}

function itemWords({ loose, setting }: Command): string | undefined {
  const name = loose.join(' ');
  return /^\S*\.\w{16}$/.test(name) ? setting.names.get(name.slice(-16)) : name;
}

function rollWords({ loose, setting }: Command): string {
  const [formula = ''] = loose.join(' ').split('#');
  const sum = readSum(formula, setting.uses[0].variables);
  return sum ? amountOf(sum, false) : formula;
}

const COMMANDS: Record<string, (command: Command) => string | undefined> = {
  '/attack': attackWords,
  '/damage': damageWords,
  '/heal': healWords,
  '/healing': healWords,
  '/save': saveWords,
  '/concentration': (command) => saveWords({ ...command, loose: [...command.loose, 'con'] }),
  '/check': checkWords,
  '/skill': checkWords,
  '/tool': checkWords,
  '/item': itemWords,
  lookup: lookUpWords,
};
const ROLL = /^\/(?:r|roll|gmr|gmroll|br|blindroll|sr|selfroll|pr|publicroll)$/;

function commandWords(inside: string, label: string | undefined, setting: Setting): string {
  const [, name = '', rest = ''] = /^\s*(\/\w+|[a-z]{4,}(?= ))?(.*)/is.exec(inside) ?? [];
  // A lookup's label is only what to show if it fails.
  if (label && name !== 'lookup') return label;
  const worded = !name || ROLL.test(name) ? rollWords : lookUp(COMMANDS, name.toLowerCase());
  const words = worded?.(commandOf(rest, setting)) ?? label;
  if (words !== undefined) return words;
  const { actor, item } = setting.uses[0];
  actor.notes.add(`${quoted(inside)}, in ${quoted(item.name)}, could not be put into words.`);
  return '…';
}

function linkWords(kind: string, target: string, setting: Setting): string {
  if (kind.startsWith('&')) {
    const words = target.replace(/\bapply=\w+|\w+=|"/g, '').trim();
    return words.replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
  }
  const last =
    target
      .replace(/ \w+=.*/, '')
      .split('.')
      .at(-1) ?? '';
  const name = setting.names.get(last) ?? (/^\w{16}(?: |$)/.test(last) ? undefined : last);
  if (name !== undefined) return name;
  const { actor, item } = setting.uses[0];
  actor.notes.add(`A link in ${quoted(item.name)} names something that is not in this file.`);
  return '…';
}

export function inPlainWords(text: string, setting: Setting): string {
  const worded = text
    .replace(COMMAND, (_, inside: string, label?: string) => commandWords(inside, label, setting))
    .replace(LINK, (_, kind: string, target: string, label?: string) =>
      label ? wordsOf(label) : linkWords(kind, target, setting),
    );
  return tidied(worded);
}
