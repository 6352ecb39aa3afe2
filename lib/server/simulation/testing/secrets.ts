import { expect } from 'vitest';
import { everyoneWith } from '@/lib/engine/actors';
import { publicName } from '@/lib/engine/fight/marks';
import { creaturesIn } from '@/lib/engine/state/fight';
import { chooser } from '@/lib/engine/testing/chooser';

/** Stands in words that players are never to see. */
const SECRET = 'Xsecret';
/** Begins a creature's name, which is public only while it is in view under no alias. */
const VEILED = 'Xveiled';

const GM_FIELDS = 'note tactics rule ending manner tell wants needs has grievance'.split(' ');
const GM_NAMES = ['fight', 'check', 'reward', 'scene', 'fact', 'group', 'hoard', 'trap', 'room'];
const GM_PAGES = ['page', 'room', 'site', 'section', 'fight', 'canon'];

function withSecretFields(fields) {
  const marked = GM_FIELDS.filter((field) => typeof fields[field] === 'string');
  return { ...fields, ...Object.fromEntries(marked.map((field) => [field, SECRET])) };
}

function withVeiledNames(roster, record) {
  return roster.map((line) => {
    const isVeiled = line.alias || (line.visibility ?? 'shown') !== 'shown';
    const name = isVeiled ? `${VEILED}${record.id.length}${line.id.length}x` : line.name;
    return withSecretFields({ ...line, name });
  });
}

/** The record with a mark in whatever is for the GM's eyes alone. */
export function withSecrets(record) {
  const marked = withSecretFields(record);
  if (record.kind === 'npc')
    Object.assign(marked, { name: `${SECRET}${record.id}`, alias: 'Moth' });
  if (GM_NAMES.includes(record.kind)) marked.name = `${SECRET} ${record.name}`.slice(0, 60);
  if (GM_PAGES.includes(record.kind)) marked.markdown = `${record.markdown ?? ''}\n\n${SECRET}\n`;
  if (record.roster) marked.roster = withVeiledNames(record.roster, record);
  if (record.members) marked.members = withVeiledNames(record.members, record);
  return marked;
}

/** A command that brings a secret to the table, or hides or shows one that is there. */
export function randomSecretMove(table) {
  const { dice, fight } = table;
  const { pick, idFrom } = chooser(dice);
  const name = `${VEILED}${dice(9999)}x`;
  const add = { type: 'fight.add', creature: pick(table.creatureIds), name, count: dice(2) };
  const foeIds = [idFrom(fight && creaturesIn(fight))];
  const targetIds = [idFrom(everyoneWith(table, fight))];
  const visibility = pick(['shown', 'hidden', 'untilActs']);
  if (fight?.round === 0) return { type: 'fight.start', name: SECRET };
  return pick([
    { ...add, visibility },
    { ...add, alias: 'Shape' },
    { ...add, wave: { round: pick([null, (fight?.round ?? 0) + 1]) } },
    { type: 'actor.set', targetIds: foeIds, changes: { visibility } },
    { type: 'actor.set', targetIds: foeIds, changes: { name, alias: pick(['Shape', 'Blur']) } },
    { type: 'condition.add', targetIds, name: `${SECRET} curse`, secret: true },
    { type: 'condition.add', targetIds, name: 'Marked', note: SECRET },
    { type: 'fight.addMarker', name: SECRET, initiative: dice(20) },
    { type: 'fight.set', name: SECRET },
    { type: 'timer.new', name: SECRET, turns: dice(3) },
    { type: 'dice.roll', notation: `2d6 # ${SECRET}`, label: SECRET },
    { type: 'ledger.gain', name: SECRET, prize: { coin: dice(50) }, show: true },
  ]);
}

function namesInView({ state, fight }) {
  const seen = fight ? creaturesIn(fight).filter(({ visibility }) => visibility === 'shown') : [];
  return [...seen.map(publicName), ...state.party.heroes.map(({ name }) => name)];
}

function veiledNamesIn(text: string): string[] {
  return text.match(new RegExp(`${VEILED}\\d+x`, 'g')) ?? [];
}

/** A recap may name whoever has been in view on any of those tables, and nobody else. */
export function expectNoHiddenName(markdown: string, tables) {
  const names = new Set(tables.flatMap(namesInView));
  const hidden = veiledNamesIn(markdown).filter((name) => !names.has(name));
  expect(hidden, 'a hidden name is in the recap').toEqual([]);
}

/** `tables` are those that the view may have been made from: there are two after a race. */
export function expectNoSecret(view, tables) {
  const bytes = JSON.stringify(view);
  expect(bytes.match(`.{0,80}${SECRET}.{0,40}`), 'a secret is on the screen').toBeNull();

  const names = tables.flatMap(namesInView);
  const order = view.scene.fight?.order ?? [];
  const named = [...veiledNamesIn(bytes), ...order.map(({ name }) => name)];
  const hidden = named.filter((name) => !names.includes(name));
  expect(hidden, 'a hidden name is on the screen').toEqual([]);

  if (tables.every(({ settings }) => settings.foeHealth !== 'exact')) {
    const heroes = tables.flatMap(({ state }) => state.party.heroes.map(({ name }) => name));
    const foes = order.filter(({ name }) => !heroes.includes(name));
    expect(
      foes.filter(({ health }) => 'hp' in health),
      "a foe's HP are on the screen",
    ).toEqual([]);
  }

  const revealed = tables.map(({ state }) => state.sites.flatMap((site) => site.revealed).length);
  const drawn = view.scene.map?.drawing.rooms.length ?? 0;
  expect(drawn, 'an unrevealed room is on the screen').toBeLessThanOrEqual(Math.max(...revealed));
}
