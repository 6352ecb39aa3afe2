import { checkRollable } from './check';
import { DiceError } from './dice-error';
import { termsOf, type Chance, type DiceExpression, type Term } from './expression';
import { MAX_BRACKET_DEPTH, MAX_CHARACTERS } from './limits';
import { parseLabel } from './parse-label';
import { ADVANTAGE, checkSides, parseAdvantage, parsePool, POOL_START } from './parse-pool';
import { Scanner } from './scanner';

const MINUS = /^[-−–]/;
const NUMBER = /^(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)/;
const IN = /^[-−–]?\s*in\s*[-−–]?/i;
const CHANCE_START = /^\d+\s*[-−–]?\s*in\s*[-−–]?\s*\d/i;

/** Reads dice text whole, or throws a `DiceError` that says where it could not. */
export function parseDice(text: string): DiceExpression {
  if (text.length > MAX_CHARACTERS) {
    throw new DiceError(`A roll can be at most ${MAX_CHARACTERS} characters`, MAX_CHARACTERS + 1);
  }
  const scanner = new Scanner(text);
  scanner.take(/^\/r(?:oll)?/i);
  const root = parseSum(scanner, 0);
  if (scanner.peek(ADVANTAGE)) {
    const pools = termsOf(root).filter((term) => term.kind === 'pool');
    parseAdvantage(scanner, pools);
    addLabel(scanner, root);
  }
  const note = scanner.take(/^#.*/s)?.slice(1).trim();
  if (!scanner.isAtEnd) scanner.refuseWhatIsNext();
  checkRollable(root);
  return note ? { root, note } : { root };
}

/** Why the text cannot be rolled, or null if it can. */
export function diceProblem(text: string): string | null {
  try {
    parseDice(text);
    return null;
  } catch (error) {
    if (error instanceof DiceError) return error.message;
    throw error;
  }
}

function parseSum(scanner: Scanner, depth: number): Term {
  scanner.take(/^\+/);
  let left = parseProduct(scanner, depth);
  for (;;) {
    const { position } = scanner;
    const sign = scanner.take(/^\+/) ?? scanner.take(MINUS);
    if (!sign) return left;
    const right = parseProduct(scanner, depth);
    left = { kind: 'arithmetic', position, operator: sign === '+' ? '+' : '-', left, right };
  }
}

function parseProduct(scanner: Scanner, depth: number): Term {
  let left = parseSigned(scanner, depth);
  for (;;) {
    const { position } = scanner;
    const sign = scanner.take(/^(?:[*×/]|x(?=\s*\d))/i);
    if (!sign) return left;
    const right = parseSigned(scanner, depth);
    left = { kind: 'arithmetic', position, operator: sign === '/' ? '/' : '*', left, right };
  }
}

function parseSigned(scanner: Scanner, depth: number): Term {
  const { position } = scanner;
  const isNegative = scanner.take(MINUS);
  const inner = parseValue(scanner, depth);
  addLabel(scanner, inner);
  return isNegative ? { kind: 'negative', position, inner } : inner;
}

function parseValue(scanner: Scanner, depth: number): Term {
  const { position } = scanner;
  if (scanner.peek(/^\(/)) return parseBrackets(scanner, depth + 1);
  if (scanner.peek(CHANCE_START)) return parseChance(scanner);
  if (scanner.peek(POOL_START)) return parsePool(scanner);
  const value = scanner.takeNumber(NUMBER);
  if (value !== undefined) return { kind: 'number', position, value };
  if (scanner.isAtEnd) scanner.refuse('Dice or a number should come next, as in 2d6+3');
  return scanner.refuseWhatIsNext();
}

function parseBrackets(scanner: Scanner, depth: number): Term {
  const { position } = scanner;
  if (depth > MAX_BRACKET_DEPTH) scanner.refuse(`Brackets go at most ${MAX_BRACKET_DEPTH} deep`);
  scanner.take(/^\(/);
  const inner = parseSum(scanner, depth);
  if (scanner.isAtEnd) throw new DiceError('This “(” is never closed', position);
  if (!scanner.take(/^\)/)) scanner.refuseWhatIsNext();
  return { kind: 'brackets', position, inner };
}

function parseChance(scanner: Scanner): Chance {
  const { position } = scanner;
  const chances = scanner.takeNumber() ?? scanner.refuseWhatIsNext();
  scanner.take(IN);
  const sides = scanner.takeNumber() ?? scanner.refuseWhatIsNext();
  checkSides(sides, position);
  if (chances > sides) {
    throw new DiceError(`There cannot be ${chances} chances in ${sides}`, position);
  }
  return { kind: 'chance', position, chances, sides };
}

function addLabel(scanner: Scanner, term: Term): void {
  const label = parseLabel(scanner);
  if (label) term.label = term.label ? `${term.label} ${label}` : label;
}
