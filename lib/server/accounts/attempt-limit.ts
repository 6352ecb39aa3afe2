import { createHash } from 'node:crypto';
import { RateLimiterMemory, RateLimiterPostgres, type RateLimiterRes } from 'rate-limiter-flexible';
import { postgresPool } from '../database/database';
import { RequestError } from '../http/request-error';
import { shared } from '../one-per-process';

const WINDOW_SECONDS = 5 * 60;

/** Who guessed may be text of any length, and even a password typed in place of a name. */
function keyFor(guesser: string): string {
  return createHash('sha256').update(guesser).digest('base64url');
}

/** So many wrong guesses in five minutes, however many processes they are spread over. */
export class AttemptLimit {
  /** `what` is "passwords". */
  constructor(
    private readonly name: string,
    private readonly most: number,
    private readonly what: string,
  ) {}

  /** Counts one guess, and refuses it if there have been too many. */
  async spend(guesser: string): Promise<void> {
    try {
      await this.counter().consume(keyFor(guesser));
    } catch (refusal) {
      if (refusal instanceof Error) throw refusal;
      const minutes = Math.ceil((refusal as RateLimiterRes).msBeforeNext / 60_000);
      const wait = minutes > 1 ? `${minutes} minutes` : 'a minute';
      throw new RequestError(429, `Too many wrong ${this.what}. Try again in ${wait}.`);
    }
  }

  /** The guess was right, so it does not count. */
  async refund(guesser: string): Promise<void> {
    await this.counter().reward(keyFor(guesser));
  }

  async forgive(guesser: string): Promise<void> {
    await this.counter().delete(keyFor(guesser));
  }

  /** One process counts in memory, so that a GM can still sign in when the disk is full. */
  private counter(): RateLimiterMemory | RateLimiterPostgres {
    return shared(`attempts:${this.name}`, () => {
      const limit = { keyPrefix: this.name, points: this.most, duration: WINDOW_SECONDS };
      const storeClient = postgresPool();
      if (!storeClient) return new RateLimiterMemory(limit);
      const table = { storeClient, storeType: 'pool', tableName: 'Attempt', tableCreated: true };
      return new RateLimiterPostgres({ ...limit, ...table });
    });
  }
}
