import { describeFault } from './logging/describe-fault';
import { shared } from './one-per-process';

type Write = (entry: string) => void;

function output(): { write?: Write } {
  return shared('log', () => ({}));
}

/** Sends the log somewhere other than `console.error`. With no argument, puts it back. */
export function redirectLog(write?: Write): void {
  output().write = write;
}

/** `words` are written as they stand, so they must hold nothing that a user sent. */
export function logNotice(words: string): void {
  const { write } = output();
  if (write) write(words);
  else console.error(stamped(words));
}

/** Logs a fault without the values that its message may quote. `what` is "A backup failed". */
export function logFault(what: string, error: unknown): void {
  logNotice(`${what}: ${describeFault(error)}`);
}

export function stamped(entry: string): string {
  return `${new Date().toISOString()} ${entry}`;
}
