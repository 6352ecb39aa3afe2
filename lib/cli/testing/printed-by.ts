import { vi } from 'vitest';

export function printedBy(command: () => void): string {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  try {
    command();
    return log.mock.calls.map(([line]) => line).join('\n');
  } finally {
    log.mockRestore();
  }
}
