import { beforeEach, describe, expect, it } from 'vitest';
import { appendToSlot, blocksOf, placedIds, placement } from './markdown';
import { recordSchema } from './records';
import { addScene, deleteScene, swapScenes } from './scene-edits';
import {
  addLine,
  carryForward,
  deleteSession,
  placedChecks,
  removeLine,
  rewardsOfNight,
  unusedScenes,
} from './session-edits';
import { findSessionPrep } from './session-prep';
import { newSession } from './templates';

let records;
const night = (number = 1) => findSessionPrep(records, `night${number}-0`);
const record = (kind, id) => recordSchema.parse({ kind, id, name: id });
const outline = ({ markdown }) =>
  blocksOf(markdown).map((block) => block.id ?? markdown.slice(block.start, block.end));

function apply(changes) {
  for (const { id, after } of changes) {
    if (after) records.set(id, after);
    else records.delete(id);
  }
}

function write(text) {
  const page = night().prepRead;
  records.set(page.id, { ...page, markdown: appendToSlot(page, 'Scenes', text) });
}

beforeEach(() => {
  const sessions = [1, 2].flatMap((number) => {
    let count = 0;
    return newSession({ number, name: 'Night', newId: () => `night${number}-${count++}` });
  });
  records = new Map(sessions.map((made) => [made.id, made]));
  apply(addScene(night(), record('scene', 'ford')));
  write('Cold water.');
  apply(addScene(night(), record('scene', 'mill')));
  write('Mind the [[plank]].');
  apply(addLine(night(), 'Numbers', record('check', 'plank')));
  apply(addLine(night(), 'Rewards', record('reward', 'purse')));
});

describe('scenes', () => {
  it('are added, moved and deleted on both pages, with their text', () => {
    apply(addScene(night(), record('scene', 'road'), 'ford'));
    apply(swapScenes(night(), 'ford', 'road'));
    apply(deleteScene(night(), records.get('mill')));
    expect(outline(night().oneSheet)).toEqual(['road', 'ford', 'plank', 'purse']);
    expect(outline(night().prepRead)).toEqual(['road', 'ford', 'Cold water.']);
    expect(records.has('mill')).toBe(false);
  });
});

describe('removeLine', () => {
  it('deletes a record, unless it is an NPC or the night still links to it', () => {
    apply(addLine(night(), 'NPCs', record('npc', 'bram')));
    const ids = ['bram', 'plank', 'purse'];
    for (const id of ids) apply(removeLine(night(), night().oneSheet, records.get(id)));
    expect(placedIds(night().oneSheet.markdown)).toEqual(['ford', 'mill']);
    expect(ids.filter((id) => records.has(id))).toEqual(['bram', 'plank']);
  });

  it("leaves a shared check on the other night's sheet", () => {
    apply(
      carryForward(night(1), night(2), {
        scenes: [records.get('mill')],
        rewards: [],
        excerpts: [],
      }),
    );
    apply(removeLine(night(1), night(1).oneSheet, records.get('plank')));
    expect(placedIds(night(2).oneSheet.markdown)).toContain('plank');
    expect(records.has('plank')).toBe(true);
  });
});

describe('unusedScenes', () => {
  it('leaves out those that are ticked, and those whose fight was run', () => {
    records.set('rats', record('fight', 'rats'));
    write('![[rats]]');
    const unused = (ticked, fought) => unusedScenes(night(), ticked, fought).map(({ id }) => id);
    expect(unused([], [])).toEqual(['ford', 'mill']);
    expect(unused(['ford'], [])).toEqual(['mill']);
    expect(unused([], ['rats'])).toEqual(['ford']);
  });
});

describe('carryForward', () => {
  it('moves scenes with their text and rewards, and shares the checks that they need', () => {
    const unused = { scenes: [records.get('mill')], rewards: [records.get('purse')], excerpts: [] };
    apply(carryForward(night(1), night(2), unused));
    expect(outline(night(1).oneSheet)).toEqual(['ford', 'plank']);
    expect(outline(night(1).prepRead)).toEqual(['ford', 'Cold water.']);
    expect(outline(night(2).oneSheet)).toEqual(['mill', 'plank', 'purse']);
    expect(outline(night(2).prepRead)).toEqual(['mill', 'Mind the [[plank]].']);
  });

  it('takes a scene’s fight along, and lists its NPCs on both nights', () => {
    apply(addLine(night(), 'NPCs', record('npc', 'bram')));
    apply(addLine(night(), 'Monsters', record('fight', 'rats')));
    write('[[bram]] runs.\n\n![[rats]]');
    apply(
      carryForward(night(1), night(2), {
        scenes: [records.get('mill')],
        rewards: [],
        excerpts: [],
      }),
    );
    expect(outline(night(1).oneSheet)).toEqual(['ford', 'bram', 'plank', 'purse']);
    expect(outline(night(2).oneSheet)).toEqual(['mill', 'bram', 'rats', 'plank']);
  });
});

describe('deleteSession', () => {
  it('takes its recap, and leaves NPCs and what other sessions use', () => {
    const recap = { kind: 'recap', id: 'recap-night1-0', sessionId: 'night1-0' };
    records.set(recap.id, recordSchema.parse(recap));
    apply(addLine(night(), 'NPCs', record('npc', 'bram')));
    apply(deleteSession(night(), new Set(['plank'])));
    expect([...records.keys()]).toEqual(['night2-0', 'night2-1', 'night2-2', 'plank', 'bram']);
  });
});

describe("a rule set's own check", () => {
  beforeEach(() => {
    write('Pick the [[lock]].');
    apply(addLine(night(), 'Numbers', { kind: 'rules', id: 'lock', name: 'Lock', body: {} }));
  });

  it('is listed with the common ones, and carried forward with the scene that cues it', () => {
    expect(placedChecks(night()).map(({ id }) => id)).toEqual(['plank', 'lock']);
    apply(
      carryForward(night(1), night(2), {
        scenes: [records.get('mill')],
        rewards: [],
        excerpts: [],
      }),
    );
    expect(placedChecks(night(2)).map(({ id }) => id)).toEqual(['plank', 'lock']);
  });
});

it('counts a reward on a fight’s page among the night’s', () => {
  records.set('bounty', record('reward', 'bounty'));
  const fight = { ...record('fight', 'brawl'), markdown: placement('bounty') };
  apply(addLine(night(), 'Monsters', fight));
  expect(rewardsOfNight(night()).map(({ id }) => id)).toEqual(['purse', 'bounty']);
});
