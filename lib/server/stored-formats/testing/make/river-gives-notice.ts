// Oddwater: a night in town, and then an expedition into a book of the GM's own.
import { MARSH } from '@/lib/rulesets/oddwater/testing/marsh';
import { UNDO } from '../../../testing/campaign';
import type { PlayingTab } from './playing-tab';

const SESSION = 'returned-with-thanks';

const at = (location, interaction) => ({ book: 'marsh', location, interaction });
const byTheRules = (command) => ({ type: 'rules', command });

/** The tests' own book, so that the run does not hang on the text of a shipped one. */
function marsh() {
  const body = structuredClone(MARSH);
  const combats = body.locations.flatMap(({ interactions = [] }) => interactions);
  combats.find(({ id }) => id === 'toads').roster = [{ creatureId: 'brambling', count: 2 }];
  body.locations.find(({ id }) => id === 'high').interactions = [
    {
      id: 'sneaks',
      name: 'Sneaks',
      kind: 'combat',
      roster: [{ creatureId: 'briar-sneak', count: 2 }],
    },
  ];
  return { kind: 'book', id: 'marsh', name: 'The Marsh', body };
}

async function playInTown(tab: PlayingTab) {
  await tab.send(
    { type: 'session.start', sessionId: SESSION },
    { type: 'reward.grant', rewardId: 'the-river-answered' },
  );
  await tab.order({ type: 'attempt', challengeId: 'pedlars-trunk' });
  await tab.order({ type: 'keepBooks', account: 'Reputation', name: 'The river', amount: 2 });
  await tab.order({ type: 'lodge' });
  await tab.send({ type: 'fight.start', plannedId: 'the-net-mender' });
  const unpaidId = await tab.win();
  await tab.send({ type: 'session.end', sessionId: SESSION });
  return unpaidId;
}

async function setOut(tab: PlayingTab) {
  await tab.order({ type: 'setOut', bookId: 'marsh' });
  await tab.order({ type: 'engage', spot: at('gate', 'toads') });
  await tab.send({ type: 'fight.pay', fightId: await tab.win() });
  await tab.order({ type: 'attemptAt', spot: at('gate', 'chest') });
  await tab.order({ type: 'travel', to: 'fork' });
  await tab.saveAs('3', 'At the fork');
  await tab.order({ type: 'travel', to: 'low' });
  await tab.send({ type: 'save.discard' });
  await tab.order({ type: 'travel', to: 'high' });
  await tab.order({ type: 'engage', spot: at('high', 'sneaks') });
  const blow = { type: 'act', actorId: 'maud', move: 'sluice-breaker', overrule: true };
  await tab.order({ ...blow, targetIds: [tab.foeIds[0]] }, { realDice: true });
}

export async function playRiverGivesNotice(tab: PlayingTab) {
  await tab.setUp({ rules: { figures: { 'prices.lodging': 15 } } });
  const excerpt = { kind: 'excerpt', id: 'the-chest', name: 'The chest', bookId: 'marsh' };
  await tab.prepare(marsh(), { ...excerpt, path: ['gate', 'chest'] });
  const unpaidId = await playInTown(tab);
  await setOut(tab);
  await tab.send({ type: 'actor.damage', targetIds: ['finch'], amount: '3' }, UNDO);
  await tab.screen({ type: 'show', subject: { kind: 'journey' } });
  return {
    search: { words: 'Tabitha', finds: 'tabitha-crake' },
    paidAlready: { type: 'reward.grant', rewardId: 'the-river-answered' },
    playOn: {
      first: [],
      afterwards: [
        { type: 'actor.set', targetIds: tab.foeIds, changes: { hp: 0 } },
        { type: 'fight.end' },
        { type: 'fight.pay', fightId: tab.fight.id },
        { type: 'fight.pay', fightId: unpaidId },
        byTheRules({ type: 'travel', to: 'mill' }),
      ],
    },
  };
}
