import { expect } from 'vitest';

/** Reads a response of server-sent events, passing over the heartbeats. */
export function streamReader(response: Response) {
  expect(response.status).toBe(200);
  const reader = response.body!.getReader();
  return {
    /** The next message, or null when the stream has ended. */
    async next() {
      for (;;) {
        const { done, value } = await reader.read();
        if (done) return null;
        const text = new TextDecoder().decode(value);
        if (text.startsWith('data: ')) return JSON.parse(text.slice('data: '.length));
      }
    },
    leave: () => reader.cancel(),
  };
}
