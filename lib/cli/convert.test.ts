import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { convert } from './convert';

const scratch = mkdtempSync(path.join(tmpdir(), 'tablewright-convert-'));
afterAll(() => rmSync(scratch, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

function write(name: string, text: string) {
  writeFileSync(path.join(scratch, name), text);
  return path.join(scratch, name);
}

async function printed(file: string, options = {}) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  await convert(file, options);
  return log.mock.lastCall[0];
}

const NEWT = write(
  'newt.txt',
  `Ash Newt
Small beast, unaligned
Armor Class 12
Hit Points 9 (2d6 + 2)
Speed 20 ft.
STR DEX CON INT WIS CHA
8 (-1) 14 (+2) 12 (+1) 2 (-4) 10 (+0) 4 (-3)
Challenge 1/4 (50 XP)
Actions
Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 4 (1d4 + 2) piercing damage.
Cinders (Recharge 5-6). Each creature within 5 feet must make a DC 11 Dexterity saving throw, taking 7 (2d6) fire damage on a failed save, or half as much damage on a successful one.`,
);
const RAT = write('rat.txt', 'Bog Rat: HD 1-1; AC 6 [13]; Atk 1 bite (1d4)');
const BAD = write('bad.json', '{"name": "Ash');

test('--json gives six lists, and a creature’s figures as numbers', async () => {
  const read = JSON.parse(await printed(NEWT, { json: true }));
  expect(Object.keys(read)).toEqual([
    'creatures',
    'heroes',
    'tables',
    'sites',
    'pages',
    'warnings',
  ]);
  expect(read.creatures).toMatchObject([
    {
      ...{ name: 'Ash Newt', ac: 12, hp: 9, cr: 0.25 },
      actions: [
        { name: 'Bite', toHit: 4, damage: [{ dice: '1d4+2', type: 'piercing' }] },
        { recharge: 5, save: { ability: 'dex', dc: 11 }, damage: [{ dice: '2d6', type: 'fire' }] },
      ],
    },
  ]);
});

test('a stat line is read for its own rules, unless others are named', async () => {
  const [own] = JSON.parse(await printed(RAT, { json: true })).creatures;
  expect(own).toMatchObject({ hitDice: '1-1', ac: 13 });
  const [converted] = JSON.parse(await printed(RAT, { json: true, rules: 'fifth' })).creatures;
  expect(converted).toMatchObject({ hitDice: '1d8-1', ac: 13, cr: 0.25 });
});

test('a folder is summed up, with each warning under its file', async () => {
  const summary = await printed(scratch);
  expect(summary).toMatch(/^2 creatures\n {2}Ash Newt\n {2}Bog Rat\n/);
  expect(summary).toContain('bad.json: It is cut short');
});

test.each([
  [BAD, {}, /^Nothing was read from .*bad\.json\. It is cut short/],
  [path.join(scratch, 'gone'), {}, /^There is no file or folder/],
  [RAT, { rules: 'gurps' }, /^There is no rule set called "gurps"/],
])('error %# is one clear line', (file, options, words) =>
  expect(convert(file, options)).rejects.toThrow(words),
);
