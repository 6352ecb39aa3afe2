import { expect, test } from 'vitest';
import { party, session } from '../testing';

const WIN = { type: 'fight.winOnPaper', plannedId: 'cellar', sessionId: 'night-1' };

/** Only Pim came. */
function paperNight() {
  const table = party()
    .prepare(session(1))
    .prepare({
      kind: 'fight',
      id: 'cellar',
      name: 'The cellar',
      roster: [{ id: 'rats', creatureId: 'rat', count: 'PCs + 1' }],
      waves: [{ id: 'late', round: 2, roster: [{ id: 'ogre', creatureId: 'ogre', count: '1' }] }],
    });
  const cameIds = [table.state.party.heroes[0].id];
  table.do({ type: 'session.end', sessionId: 'night-1', cameIds });
  return table;
}

test('a fight on paper is counted for those who came, waves and all, and pays them', () => {
  const table = paperNight();
  table.do(WIN);
  const [{ fightId }] = table.state.progress.fightsFinished;
  table.do({ type: 'fight.pay', fightId });
  const [{ sessionId, body }] = table.receipts;
  expect(sessionId).toBe('night-1');
  expect(body.working.slice(0, 2)).toEqual([
    expect.stringMatching(/^2 × Rat/),
    expect.stringMatching(/^1 × Ogre/),
  ]);
  expect(body.lines.map(({ holderName }) => holderName)).toEqual(['Pim']);
  expect(table.state.fights).toEqual([]);
});

test('it is counted once', () => {
  const table = paperNight();
  table.do(WIN);
  expect(table.refusal(WIN)).toBe('The cellar has been fought already.');
});

test('somebody must have come', () => {
  const table = paperNight();
  table.do({ type: 'session.end', sessionId: 'night-1', cameIds: [] });
  expect(table.refusal(WIN)).toBe('Tick who came first.');
});
