import { DiceError } from './dice-error';
import { TOO_LARGE } from './limits';

/** A place in dice text, which moves forward as the text is read. */
export class Scanner {
  private index = 0;
  private readonly text: string;

  constructor(text: string) {
    this.text = text;
    this.skipSpaces();
  }

  /** Of the next character that is not a space, counted from 1. */
  get position(): number {
    return this.index + 1;
  }

  get isAtEnd(): boolean {
    return this.index >= this.text.length;
  }

  get isAfterSpace(): boolean {
    return /\s/.test(this.text.charAt(this.index - 1));
  }

  /** What the pattern, which must start with `^`, matches here. */
  peek(pattern: RegExp): string | undefined {
    return pattern.exec(this.text.slice(this.index))?.[0];
  }

  take(pattern: RegExp): string | undefined {
    const found = this.peek(pattern);
    if (found === undefined) return undefined;
    this.index += found.length;
    this.skipSpaces();
    return found;
  }

  takeNumber(pattern = /^\d+/): number | undefined {
    const { position } = this;
    const digits = this.take(pattern);
    if (digits === undefined) return undefined;
    const value = Number(digits.replaceAll(',', ''));
    if (!Number.isSafeInteger(value)) throw new DiceError(TOO_LARGE, position);
    return value;
  }

  refuse(problem: string): never {
    throw new DiceError(problem, this.position);
  }

  refuseWhatIsNext(): never {
    const next = this.peek(/^(?:[\p{L}\d]{1,20}|.)/su);
    return this.refuse(`“${next}” is not understood here`);
  }

  private skipSpaces(): void {
    while (/\s/.test(this.text.charAt(this.index))) this.index++;
  }
}
