import { codesOf, withCauses } from './codes';
import { fixedWords } from './fixed-words';

const FRAME = /^ {4}at .*(:\d+:\d+\)?|\(<anonymous>\)|\(index \d+\))$/;
const FILE_OF_FRAME = /(?:\(|at (?:async )?)((?:file:|\/|[A-Z]:\\).*\.[cm]?[jt]sx?):\d+:\d+\)?$/;

/** An error's class, or a helper that throws, may stand above the code that chose the words. */
const FILES_SEARCHED = 3;

function framesOf({ stack = '', message }: Error): string[] {
  // The stack starts with the message, whose lines could pass for frames.
  const lines = stack.replace(message, '').split('\n').slice(1);
  return lines.filter((line) => FRAME.test(line));
}

function headline(error: Error): string {
  const files = new Set(framesOf(error).flatMap((frame) => FILE_OF_FRAME.exec(frame)?.[1] ?? []));
  const words = fixedWords(String(error.message), [...files].slice(0, FILES_SEARCHED));
  // Minifying takes away the name of some libraries' classes.
  const name = error.name || 'Error';
  return words ? `${name}: ${words}` : name;
}

/** A fault's kind, codes and place in the code. None of the values that it concerned. */
export function describeFault(error: unknown): string {
  if (!(error instanceof Error)) return 'something other than an Error was thrown';
  const codes = codesOf(error);
  const causes = withCauses(error).slice(1) as unknown[];
  return [
    codes.length > 0 ? `${headline(error)} (${codes.join(', ')})` : headline(error),
    ...framesOf(error),
    ...causes.flatMap((cause) => (cause instanceof Error ? `  caused by ${headline(cause)}` : [])),
  ].join('\n');
}
