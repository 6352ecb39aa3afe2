export { DiceError } from './dice-error';
export type { DiceExpression } from './expression';
export { findDice, type FoundDice } from './find';
export { signed, withBonus } from './format';
export { averageOf, diceRange, hasDice } from './measure';
export { diceProblem, parseDice } from './parse';
export { rollDice, rollExpression, type Roll, type RolledDie } from './roll';
export { seededDice, type DiceSource } from './source';
