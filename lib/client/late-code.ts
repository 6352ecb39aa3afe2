import { useEffect } from 'react';
import { Store, useStore } from './store';

interface Outcome<Code> {
  code?: Code;
  error?: unknown;
}

const RETRY_MS = 700;
const NOTHING = new Store({});

async function isServerThere(): Promise<boolean> {
  const answer = await fetch('/api/health', { cache: 'no-store' }).catch(() => undefined);
  return answer?.ok ?? false;
}

/** Waits out a server that is away. One that is there and lacks the code has been upgraded. */
async function fetchPatiently<Code>(load: () => Promise<Code>): Promise<Code> {
  for (let wasThere = false; ;) {
    try {
      return await load();
    } catch (error) {
      if (wasThere) throw error;
      wasThere = await isServerThere();
      if (!wasThere) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** Code that stays out of a page's script until something needs it. */
export class LateCode<Code> {
  readonly outcome = new Store<Outcome<Code>>({});
  private isAskedFor = false;

  constructor(private readonly load: () => Promise<Code>) {}

  fetch(): void {
    if (this.isAskedFor) return;
    this.isAskedFor = true;
    fetchPatiently(this.load).then(
      (code) => this.outcome.set({ code }),
      (error: unknown) => this.outcome.set({ error }),
    );
  }
}

/** Undefined until it has arrived. If it never can, the page gives way to one that offers a reload. */
export function useLateCode<Code>(late: LateCode<Code> | undefined): Code | undefined {
  const { code, error } = useStore(late?.outcome ?? (NOTHING as Store<Outcome<Code>>));
  useEffect(() => late?.fetch(), [late]);
  if (error) throw error;
  return code;
}
