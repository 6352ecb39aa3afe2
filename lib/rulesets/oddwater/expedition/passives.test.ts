import { describe, expect, test } from 'vitest';
import { MarshTable } from '../testing/marsh';

const chatter = (id, ...lines) => ({
  id,
  lines: lines.map((line) => (typeof line === 'string' ? { text: line } : line)),
});
const heard = (table) => table.run.heard.map(({ speaker, text }) => `${speaker}: ${text}`);

describe('chatter', () => {
  const talkative = () =>
    new MarshTable().hero('Wick').rewrite(({ gate, fork }) => {
      gate.chatter = [chatter('a', 'One', 'Two')];
      fork.chatter = [chatter('a', 'Three', 'Four')];
    });

  test('is spoken in rotation, from place to place, and pays nothing', () => {
    const table = talkative().setOut();
    expect(heard(table)).toEqual(['Maud: One', 'Finch: Two']);
    expect(heard(table.jump('fork'))).toEqual(['Wick: Three', 'Maud: Four']);
    expect(table.receipts).toEqual([]);
  });

  test('passes over the fallen and the reserves', () => {
    const table = talkative().fell('Maud');
    table.edit('Finch', { inReserve: true });
    expect(heard(table.setOut())).toEqual(['Wick: One', 'Wick: Two']);
  });

  test('stops showing when the Company leaves, and fires once an expedition', () => {
    const table = talkative().setOut().jump('fork');
    expect(heard(table.go('gate'))).toEqual([]);
    table.command({ type: 'returnToTown' });
    expect(heard(table.setOut())).toHaveLength(2);
  });

  test('that is tied to a hero is theirs alone, and waits for them', () => {
    const table = new MarshTable().rewrite(({ gate }) => {
      gate.chatter = [
        chatter('a', 'Well?', { text: 'Mine', hero: 'Maud' }),
        chatter('b', { text: 'His', hero: 'Wick' }),
      ];
    });
    expect(heard(table.setOut())).toEqual(['Finch: Well?', 'Maud: Mine']);
    expect(heard(table.hero('Wick').jump('fork').go('gate'))).toEqual(['Wick: His']);
  });
});

describe('a Perception check', () => {
  const watchful = (settings) =>
    new MarshTable(settings).hero('Wick').rewrite(({ gate }) => {
      gate.perception = [{ id: 'a', text: 'Look!' }];
    });
  const xp = (table) => ['Maud', 'Finch', 'Wick'].map((name) => table.xp(name));

  test('pays exactly 2 XP on a 12, and is stored whole', () => {
    const table = watchful().fell('Finch').rolling(12).setOut();
    expect(xp(table)).toEqual([2, 0, 2]);
    expect(table.run.heard).toMatchObject([
      { passed: true, speaker: 'Maud', text: 'Look!', recipients: ['Maud', 'Wick'] },
    ]);
  });

  test('gains nothing from the tier, Rested or a natural 20', () => {
    const table = watchful().give({ coin: 20 }).rolling(20);
    table.command({ type: 'lodge' });
    expect(xp(table.setOut({ tier: 'master', overrule: true }))).toEqual([2, 2, 2]);
  });

  test('costs nothing on an 11, and is not rolled again', () => {
    const table = watchful().rolling(11).setOut();
    expect(table.run.heard).toMatchObject([{ passed: false, text: '', recipients: [] }]);
    expect(xp(table.jump('fork').go('gate'))).toEqual([0, 0, 0]);
  });

  test('takes a real die, and pays those who are up when it is answered', () => {
    const table = watchful({ heroRolls: 'players' }).setOut();
    expect(table.prompts).toEqual(['Maud: Perception for the Company, DC 12']);
    table.fell('Maud').answer(15);
    expect([xp(table), heard(table)]).toEqual([[0, 2, 2], ['Finch: Look!']]);
  });

  test('never blocks. Left unrolled, it stops waiting until the Company is back', () => {
    const table = watchful({ heroRolls: 'players' }).setOut().beatToads().go('fork');
    expect(table.prompts).toEqual([]);
    table.go('gate').command({ type: 'returnToTown' });
    expect(table.prompts).toEqual([]);
    table.command({ type: 'resumeRun', bookId: 'marsh' });
    expect(table.prompts).toHaveLength(1);
  });

  test.each([20, 'skip'])('is spent by the answer %s', (answer) => {
    const table = watchful({ heroRolls: 'players' }).setOut();
    table.answer(answer);
    expect(table.jump('fork').go('gate').prompts).toEqual([]);
  });
});
