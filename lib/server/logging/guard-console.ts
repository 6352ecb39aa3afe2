import { LRUCache } from 'lru-cache';
import { currentRequest, describeRequest } from '../http/current-request';
import { logFault, logNotice, redirectLog, stamped } from '../log';
import { storageTrouble } from '../http/storage-trouble';

/** While a database is down, every screen fails in the same way every second. */
const REPEAT_AFTER_MS = 10_000;

const NODE_WARNING = /^\(node:\d+\) /;

/** Next puts a coloured sign before what it logs. */
const SIGN = /^\S*[⨯⚠]\S* ?/;

function logForLibrary(...parts: unknown[]): void {
  const words = parts.filter((part) => typeof part === 'string').join(' ');
  if (NODE_WARNING.test(words)) return logNotice(words);

  const error = parts.find((part) => part instanceof Error);
  const request = currentRequest();
  if (!error) {
    const what = `A library complained${request ? ` during ${describeRequest()}` : ''}`;
    return logFault(what, new Error(words.replace(SIGN, '')));
  }
  if (request) request.troubleStatus ??= storageTrouble(error)?.status;
  logFault(request ? `${describeRequest()} failed` : 'Work outside a request failed', error);
}

/**
 * Next prints a page's faults, unhandled rejections and uncaught exceptions whole, and has no
 * setting to stop it. From now on they go through our log. Returns the function that undoes this.
 */
export function guardConsole(): () => void {
  const { error, warn } = console;
  const recent = new LRUCache<string, true>({ max: 200, ttl: REPEAT_AFTER_MS });
  redirectLog((entry) => {
    if (recent.has(entry)) return;
    recent.set(entry, true);
    process.stderr.write(`${stamped(entry)}\n`);
  });
  Object.assign(console, { error: logForLibrary, warn: logForLibrary });
  // The log may be on the very disk that is full, and failing to write it must not be logged.
  const carryOn = (): void => undefined;
  process.stderr.on('error', carryOn);

  return () => {
    process.stderr.off('error', carryOn);
    Object.assign(console, { error, warn });
    redirectLog();
  };
}
