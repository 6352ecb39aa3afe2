import { shared } from './one-per-process';

type Farewell = () => void | Promise<void>;

function farewells(): Set<Farewell> {
  return shared('farewells', () => new Set<Farewell>());
}

/** Runs when the server is asked to stop. Returns a function that cancels it. */
export function onShutdown(farewell: Farewell): () => void {
  farewells().add(farewell);
  return () => void farewells().delete(farewell);
}

export async function runShutdownHooks(): Promise<void> {
  const pending = [...farewells()];
  farewells().clear();
  await Promise.allSettled(pending.map(async (farewell) => farewell()));
}
