const TIMING = /Running next\.config\S* took/;

/** Next reports how long its settings took to read, and has no way to be told not to. */
export async function withoutNextsTiming(work: () => Promise<void>): Promise<void> {
  const { log } = console;
  console.log = (...parts: unknown[]): void => {
    if (!TIMING.test(parts.join(' '))) log(...parts);
  };
  try {
    await work();
  } finally {
    console.log = log;
  }
}
