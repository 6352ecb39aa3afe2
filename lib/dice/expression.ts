/** 66 is the tens-and-units die, and 'F' the Fate die. */
export type Sides = number | 'F';

export interface FaceTest {
  comparison: '' | '<' | '<=' | '>' | '>=';
  face: number;
}

export interface Selection {
  rule: 'kh' | 'kl' | 'dh' | 'dl';
  count: number;
}

interface Part {
  /** Where it stands in the text, counted from 1. */
  position: number;
  label?: string;
}

/** Like dice rolled together. Each is rerolled, exploded and clamped; then some are kept. */
export interface Pool extends Part {
  kind: 'pool';
  count: number;
  sides: Sides;
  reroll?: { rule: 'ro' | 'rr'; tests: FaceTest[] };
  explode?: FaceTest;
  min?: number;
  max?: number;
  selections: Selection[];
}

export interface Chance extends Part {
  kind: 'chance';
  chances: number;
  sides: number;
}

export type Operator = '+' | '-' | '*' | '/';

export interface Arithmetic extends Part {
  kind: 'arithmetic';
  operator: Operator;
  left: Term;
  right: Term;
}

export type Term =
  | Pool
  | Chance
  | Arithmetic
  | (Part & { kind: 'number'; value: number })
  | (Part & { kind: 'brackets' | 'negative'; inner: Term });

export interface DiceExpression {
  root: Term;
  note?: string;
}

/** A term and all those inside it, each after its own parts: the order in which labels are written. */
export function termsOf(term: Term): Term[] {
  if (term.kind === 'arithmetic') return [...termsOf(term.left), ...termsOf(term.right), term];
  return 'inner' in term ? [...termsOf(term.inner), term] : [term];
}

export function calculate(left: number, operator: Operator, right: number): number {
  // Adding zero turns -0 into 0.
  switch (operator) {
    case '+':
      return left + right;
    case '-':
      return left - right;
    case '*':
      return left * right + 0;
    case '/':
      return Math.floor(left / right) + 0;
  }
}
