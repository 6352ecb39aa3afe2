import { actorsIn, heroActor } from '@/lib/engine/actors';
import { byTheRules, chooser } from '@/lib/engine/testing/chooser';
import { sidesDueMorale } from '../combat/morale';
import { catalogueOf } from '../gear/catalogue';
import { TRADE_IDS } from '../party/trades';
import { notYetHome } from '../rewards/haul';
import { stateOf } from '../state';

export function everyone(table) {
  const heroes = table.state.party.heroes.map((hero) => heroActor(table, hero));
  return table.fight ? [...actorsIn(table, table.fight), ...heroes] : heroes;
}

export function randomFightMove(table, dice, creatureIds) {
  const { pick } = chooser(dice);
  const anyone = () => pick(everyone(table)).id;
  const [actorId, targetIds, side] = [anyone(), [anyone()], pick(['party', 'foes'])];
  const type = pick(['combat.attack', 'combat.mobAttack']);
  const strike = byTheRules({ type, actorId, targetIds: pick([[], targetIds]) });
  const promptId = pick(table.state.now.prompts)?.id ?? 'none';
  const answer = { type: 'prompt.answer', promptId, answer: pick(['roll', 'roll', 'skip', 20]) };
  const add = { type: 'fight.add', creature: pick(creatureIds), count: dice(4) };
  const changes = pick([{ side }, { hp: 0 }, { standing: 'fled' }, { visibility: 'untilActs' }]);
  const start = { type: 'fight.start', terms: { surprise: pick(['roll', 'nobody', side]) } };
  if (!table.fight?.round) return pick([add, start]);
  const [shaken] = sidesDueMorale(table.fight);
  if (shaken && dice(3) === 1) {
    return byTheRules({ type: pick(['combat.morale', 'combat.waiveMorale']), side: shaken });
  }

  return pick([
    ...[strike, answer, { type: 'fight.next' }].flatMap((often) => [often, often, often, often]),
    add,
    { ...add, wave: { round: table.fight.round + 1 } },
    { type: pick(['fight.end', 'fight.pause']) },
    { type: 'fight.resume', fightId: pick(table.state.fights).id },
    { type: 'fight.remove', targetIds },
    { type: 'actor.set', targetIds, changes },
    { type: 'actor.damage', targetIds, amount: '2d6' },
    { type: 'actor.heal', targetIds, amount: '3' },
    { type: 'condition.add', targetIds, name: 'Asleep', duration: { kind: 'rounds', rounds: 1 } },
    { type: 'hero.edit', heroId: pick(table.state.party.heroes).id, changes: { fallen: false } },
    byTheRules({ type: 'combat.initiative', party: dice(2), foes: dice(2) }),
    byTheRules({ type: pick(['combat.morale', 'combat.waiveMorale']), side }),
    byTheRules({ type: pick(['combat.save', 'combat.pass']), actorIds: targetIds }),
  ]);
}

/** Gear, hirelings, rest and the haul. */
export function randomErrand(table, dice) {
  const { pick, idFrom, maybe, someOf, oneIn } = chooser(dice);
  const { heroes, holdings } = table.state.party;
  const holder = () => pick([idFrom(heroes), 'purse']);
  const heroId = idFrom(heroes.filter(({ companion }) => companion));
  const held = pick(holdings.filter(({ kind }) => kind === 'item'));
  const item = pick([pick(catalogueOf(table)).name, 'Relic']);
  const gear = { name: item, kind: pick(['kit', 'treasure']), price: dice(90), weight: dice(50) };
  const finds = someOf(notYetHome(stateOf(table).haul)).map(({ source, worth }) => ({
    source,
    worth: maybe(dice(worth + 1) - 1),
  }));
  const hire = { trade: pick(TRADE_IDS), name: `Hand ${dice(99)}`, wage: maybe(dice(500)) };

  return byTheRules(
    pick([
      { type: 'party.buy', item, count: dice(2), holder: holder(), payer: maybe(holder()) },
      { type: 'party.defineGear', gear },
      { type: 'party.forgetGear', item },
      {
        type: 'party.stow',
        holder: held?.holder ?? 'purse',
        item: maybe(held?.item) ?? null,
        isAtHome: !oneIn(3),
      },
      { type: 'party.stowCoin' },
      { type: 'party.hire', ...hire, employerId: maybe(idFrom(heroes)) },
      { type: 'party.loyalty', heroId, loyalty: dice(11) + 1 },
      { type: 'party.pay', heroId: maybe(heroId), payer: maybe(holder()) },
      { type: 'party.writeOff', heroId },
      { type: 'party.rest', days: dice(9) },
      { type: 'haul.home', finds: maybe(finds), show: oneIn(2) },
      { type: 'combat.reaction', roll: maybe(dice(11) + 1) },
    ]),
  );
}
