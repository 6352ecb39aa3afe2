import { describe, expect, test } from 'vitest';
import { readAction } from '..';

const save = { ability: 'con', dc: 12 };
const shakenOff = { at: 'end', save, ends: true };
const brine = [{ dice: '1d6', type: 'acid' }];

const onFailure = (words) =>
  readAction('Fog (1/Day)', `Each creature in it must make a DC 12 Con save${words}`).save.effect;
const onHit = (words) =>
  readAction('Hook', `Melee Weapon Attack: +4 to hit. Hit: 3 cold damage${words}`).effect;

test.each([
  ['for 1 minute', { rounds: 10 }],
  ['for two rounds', { rounds: 2 }],
  ['for 10 minutes', { minutes: 10 }],
  ['for an hour', { minutes: 60 }],
  ['until the end of its next turn', { until: 'end', of: 'bearer' }],
  ["until the end of the target's next turn", { until: 'end', of: 'bearer' }],
  ['until the start of the ferryman’s next turn', { until: 'start', of: 'source' }],
  ['until initiative count 20 on the next round', { rounds: 1 }],
])('a condition lasts "%s"', (span, lasts) => {
  expect(onFailure(` or be blinded ${span}.`)).toEqual({ name: 'Blinded', lasts });
});

describe('a failed save', () => {
  test.each([
    [' or be blinded for 1d4 rounds.', { name: 'Blinded', note: 'for 1d4 rounds' }],
    [' or be pushed 15 feet back and knocked prone.', { name: 'Prone', note: 'pushed 15 ft.' }],
    [' or take 1d6 acid damage and fall prone.', { name: 'Prone' }],
    [', becoming paralysed on a failure.', { name: 'Paralyzed' }],
    ['. On a failure, it is blinded and deafened.', { name: 'Blinded', implies: ['Deafened'] }],
    [' or be stunned and knocked prone.', { name: 'Stunned', note: 'apply prone yourself' }],
    [' or be cursed with salt rot.', { name: 'Cursed', harmful: true, note: 'salt rot' }],
    [' or gain one level of exhaustion.', { name: 'Exhaustion' }],
    [' or be stunned (save ends).', { name: 'Stunned', eachTurn: shakenOff }],
    [
      ' or be charmed. Each time it takes damage, it may repeat the save.',
      { name: 'Charmed', saveOnDamage: save },
    ],
    [
      ' or fall unconscious. It wakes if it takes damage.',
      { name: 'Unconscious', endsOn: ['damage'] },
    ],
    [
      ' or be poisoned. If it fails by 5 or more, it falls unconscious until it takes damage.',
      { name: 'Poisoned', note: 'unconscious if it failed by 5 or more' },
    ],
    ['. On a failure, its speed is halved. Nothing else happens.', undefined],
    [
      ' or have its speed halved. This effect lasts 1 hour.',
      { name: 'Fog', harmful: true, note: 'half speed', lasts: { minutes: 60 } },
    ],
    [
      ' or lose 1d4 hit points at the end of each of its turns.',
      { name: 'Wounded', harmful: true, note: 'loses 1d4 HP at the end of each turn' },
    ],
    [' or be poisoned. In addition, it is blinded for 1 round.', { name: 'Poisoned' }],
    [' or be blinded or deafened, as it likes.', undefined],
    [' or be pulled 10 feet closer.', undefined],
  ])('of "%s"', (words, effect) => expect(onFailure(words)).toEqual(effect));

  test.each([
    ['It may repeat the save at the end of each of its turns.', shakenOff],
    ['At the start of each of its turns, it repeats the save.', { ...shakenOff, at: 'start' }],
    [
      'It repeats the save at the end of each of its turns, taking 1d6 acid on a failure.',
      { ...shakenOff, damage: brine },
    ],
    ['It cannot repeat the save at the end of each of its turns.', undefined],
    ['It repeats the save at the end of each of its turns. Three successes free it.', undefined],
    ['It repeats the save every dawn.', undefined],
  ])('is repeated as "%s" says', (words, eachTurn) => {
    expect(onFailure(` or be stunned. ${words}`)).toEqual({ name: 'Stunned', eachTurn });
  });

  test('may both burn and be shaken off', () => {
    const words =
      " or be poisoned. While so poisoned, it can't regain HP and takes 1d6 acid at the start of each of its turns. It can repeat the save at the end of each of its turns.";
    expect(onFailure(words)).toEqual({
      name: 'Poisoned',
      stopsHealing: true,
      ongoing: { at: 'start', of: 'bearer', damage: brine },
      eachTurn: shakenOff,
    });
  });

  test('spares those who succeed only if the text says that they do', () => {
    const spares = (words) =>
      readAction('Fog', `DC 12 Con save or be blinded. ${words}`).save.thenImmune;
    expect(spares('Whoever succeeds is immune to the fog for 24 hours.')).toBe(true);
    expect(spares('Whoever drinks the fog is immune to thirst for 24 hours.')).toBeUndefined();
  });
});

describe('a hit', () => {
  const held = { name: 'Grappled', note: 'escape DC 13' };

  test.each([
    [', and the target is grappled (escape DC 13).', held],
    [
      '. If the target is Small, it is grappled (escape DC 13) and restrained until the grapple ends.',
      { ...held, implies: ['Restrained'], when: 'If the target is Small' },
    ],
    [
      '. The target is grappled (escape DC 13) if the hook is free.',
      { ...held, when: 'If the hook is free' },
    ],
    [
      ", and the target is grappled (escape DC 13). Until the grapple ends, it is blinded and takes 1d6 acid at the end of each of the eel's turns.",
      { ...held, implies: ['Blinded'], ongoing: { at: 'end', of: 'source', damage: brine } },
    ],
    [
      ", and the target is grappled (escape DC 13), and the eel can't bite until the end of its next turn.",
      held,
    ],
    [
      ', and the target is grappled (escape DC 13). Until the grapple ends, the eel has disadvantage on attack rolls.',
      held,
    ],
    [
      ', and the target has disadvantage on attack rolls for 1 round.',
      { name: 'Hook', harmful: true, attacks: 'disadvantage', lasts: { rounds: 1 } },
    ],
    ['. The target is stunned on a roll of 20.', undefined],
    ['. If the eel is hidden, the target is stunned.', undefined],
    ['. If the target is an object, it catches fire.', undefined],
    [", and it can't be used again until the end of its next turn.", undefined],
  ])('of "%s"', (words, effect) => expect(onHit(words)).toEqual(effect));
});
