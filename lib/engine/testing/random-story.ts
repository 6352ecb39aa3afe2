import { recordsOfKind } from '@/lib/prep/records';
import { everyoneWith } from '../actors';
import { rowsOfKind } from '../history';
import { chooser } from './chooser';

/** A command about whatever the prep and the ledger hold, where `randomCommand` knows only its own. */
export function randomStory(table, dice) {
  const { pick, idFrom, maybe, someOf, oneIn } = chooser(dice);
  const { state, prep, history } = table;
  const any = (kind) => pick(recordsOfKind(prep, kind));
  const anyId = (kind) => any(kind)?.id ?? 'none';
  const { heroes, holdings } = state.party;
  const holder = () => pick([idFrom(heroes), 'purse']);
  const heroIds = maybe(someOf(heroes).map(({ id }) => id));
  const sessionId = maybe(anyId('session'));
  const paying = { heroIds, coinTo: pick(['split', holder()]), sessionId, show: oneIn(2) };
  const [fact, held] = [any('fact'), pick(holdings.filter(({ kind }) => kind === 'item'))];
  const goods = { holder: held?.holder ?? 'purse', item: held?.item ?? 'Rope', count: 1 };
  const items = [{ name: goods.item, count: 1 }];
  const receipt = pick(rowsOfKind(history, 'receipt').slice(-6));
  const fought = pick(rowsOfKind(history, 'fight'))?.body;
  const foeIds = maybe(someOf(fought?.foes ?? []).map(({ id }) => id));
  const rollers = [{ id: idFrom(everyoneWith(table, table.fight)), total: maybe(dice(25)) }];
  const route = { factId: fact?.id ?? 'none', routeId: idFrom(fact?.routes) };
  const companion = { employerId: maybe(idFrom(heroes)) ?? null, share: 50 };
  const answer = pick(['roll', dice(20), { total: dice(30) }, { passed: oneIn(2) }]);

  return pick([
    { type: pick(['session.start', 'session.end']), sessionId: anyId('session'), cameIds: heroIds },
    { type: 'fight.start', plannedId: anyId('fight'), sessionId },
    { type: 'fight.encounter', roster: any('fight')?.roster ?? [] },
    { type: 'fight.pay', fightId: fought?.fightId ?? 'none', foeIds, heroIds, show: oneIn(2) },
    { type: 'reward.grant', rewardId: anyId('reward'), ...paying, isTreasure: maybe(true) },
    { type: 'ledger.gain', name: 'Finds', prize: { coin: dice(5000), xp: dice(300) }, ...paying },
    { type: 'ledger.sell', ...goods, price: dice(99) },
    { type: 'ledger.give', from: goods.holder, to: holder(), items },
    { type: 'ledger.lose', reason: 'lost', holder: goods.holder, items, xp: maybe(dice(50)) },
    { type: 'ledger.reverse', receiptId: receipt?.id ?? 'none', topic: receipt?.topic ?? 'none' },
    { type: 'scene.tick', sceneId: anyId('scene'), ticked: !oneIn(3) },
    { type: 'check.run', checkId: anyId('check'), step: pick(['attempt', 'save']), rollers },
    { type: 'fact.route', ...route, as: pick(['open', 'found', 'lost']) },
    { type: 'npc.meet', npcId: anyId('npc'), met: !oneIn(3), sessionId },
    { type: 'npc.favour', shifts: [{ npcId: anyId('npc'), by: pick([-1, 1]) }] },
    { type: pick(['thread.settle', 'thread.reopen']), threadId: anyId('thread'), holder: holder() },
    { type: 'randomTable.roll', tableId: anyId('randomTable') },
    { type: 'prompt.answer', promptId: idFrom(state.now.prompts), answer },
    { type: 'prompt.answerAll', answer: pick(['roll', 'roll', 'skip']) },
    {
      type: 'hero.edit',
      heroId: idFrom(heroes),
      changes: pick([
        { name: `Hero ${dice(99)}` },
        { inReserve: oneIn(3) },
        { companion: maybe(companion) ?? null },
        { sheet: pick(heroes)?.sheet },
      ]),
    },
  ]);
}
