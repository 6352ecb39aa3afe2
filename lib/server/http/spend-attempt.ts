import type { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { RequestError } from './request-error';

/** Counts one guess, and refuses it if there have been too many. `what` is "passwords". */
export async function spendAttempt(
  limit: RateLimiterMemory,
  key: string,
  what: string,
): Promise<void> {
  await limit.consume(key).catch(({ msBeforeNext }: RateLimiterRes) => {
    const minutes = Math.ceil(msBeforeNext / 60_000);
    const wait = minutes > 1 ? `${minutes} minutes` : 'a minute';
    throw new RequestError(429, `Too many wrong ${what}. Try again in ${wait}.`);
  });
}
