import { describe, expect, it } from 'vitest';
import { recordSchema } from '../records';
import { goneBackTo, isWorthKeeping, MAX_VERSIONS, versionToDrop } from './earlier-versions';

const MINUTE = 60_000;
const canon = (markdown, name = 'Mill') =>
  recordSchema.parse({ kind: 'canon', id: 'mill', name, markdown });
const LONG = 'The wheel turns. '.repeat(20);
const old = { revision: 5, savedAt: 10 * MINUTE, record: canon(LONG) };
const kept = { revision: 4, savedAt: 9 * MINUTE };
const soon = old.savedAt + 1000;

describe('a version is kept', () => {
  it('not while the GM is simply typing on', () => {
    expect(isWorthKeeping(old, canon(`${LONG}And then`), kept, soon)).toBe(false);
    expect(isWorthKeeping(old, canon(LONG.slice(0, -10)), kept, soon)).toBe(false);
  });

  it('when it is the first, or stood through a pause, or ends five minutes of typing', () => {
    const next = canon(`${LONG}More`);
    expect(isWorthKeeping(old, next, null, soon)).toBe(true);
    expect(isWorthKeeping(old, next, kept, old.savedAt + 2 * MINUTE)).toBe(true);
    expect(isWorthKeeping(old, next, { revision: 1, savedAt: 5 * MINUTE }, soon)).toBe(true);
  });

  it('before a passage is deleted or written over', () => {
    expect(isWorthKeeping(old, canon(LONG.slice(100)), kept, soon)).toBe(true);
    expect(isWorthKeeping(old, canon(LONG.toUpperCase()), kept, soon)).toBe(true);
  });

  it('before any change that is not typing', () => {
    expect(isWorthKeeping(old, canon(LONG, 'The old mill'), kept, soon)).toBe(true);
  });
});

it('thins a full history, sparing the first version and the newest', () => {
  const versions = Array.from({ length: MAX_VERSIONS + 1 }, (_, revision) => ({
    revision,
    savedAt: revision * MINUTE,
  }));
  versions[1].savedAt = 1;
  versions[41].savedAt = versions[40].savedAt + 500;
  versions[95].savedAt = versions[94].savedAt + 1;
  expect(versionToDrop(versions).revision).toBe(40);
  expect(versionToDrop(versions.slice(1))).toBeUndefined();
});

it('never publishes a recap again by going back to when it was public', () => {
  const recap = (fields) =>
    recordSchema.parse({ kind: 'recap', id: 'r', sessionId: 's', ...fields });
  const earlier = recap({ markdown: 'Old', published: { title: 'One', markdown: 'Old', at: 1 } });
  expect(goneBackTo(earlier, recap({ markdown: 'New' }))).toEqual(recap({ markdown: 'Old' }));
});
