import { connect } from './connect';
import { ROLL_CALL_MS, type TabMessage, type WorkerMessage } from './messages';

/** A browser allows six connections to a host, so all of its tabs share one for each stream. */

interface Tab {
  url: string;
  missedCalls: number;
}

const MOST_MISSED_CALLS = 3;

const tabs = new Map<MessagePort, Tab>();
const streams = new Map<string, () => void>();

function portsOn(url: string): MessagePort[] {
  return [...tabs].filter(([, tab]) => tab.url === url).map(([port]) => port);
}

function tell(ports: MessagePort[], message: WorkerMessage): void {
  for (const port of ports) port.postMessage(message);
}

/**
 * The stream is opened afresh for each newcomer. The server then checks the login or link again
 * and starts with how things stand, so nothing needs to be remembered here.
 */
function join(port: MessagePort, url: string): void {
  tabs.set(port, { url, missedCalls: 0 });
  streams.get(url)?.();
  const close = connect(url, {
    onMessage: (data) => tell(portsOn(url), { type: 'data', data }),
    onStatus: (status) => tell(portsOn(url), { type: 'status', status }),
  });
  streams.set(url, close);
}

function leave(port: MessagePort): void {
  const url = tabs.get(port)?.url;
  tabs.delete(port);
  if (url === undefined || portsOn(url).length > 0) return;
  streams.get(url)?.();
  streams.delete(url);
}

function hear(port: MessagePort, message: TabMessage): void {
  const tab = tabs.get(port);
  if (message.type === 'join') join(port, message.url);
  else if (message.type === 'leave') leave(port);
  else if (tab) tab.missedCalls = 0;
}

/** A tab that crashes says no goodbye. */
function callRoll(): void {
  for (const [port, tab] of tabs) {
    const isGone = ++tab.missedCalls > MOST_MISSED_CALLS;
    tell([port], { type: isGone ? 'dropped' : 'rollCall' });
    if (isGone) leave(port);
  }
}

setInterval(callRoll, ROLL_CALL_MS);

self.addEventListener('connect', (event) => {
  for (const port of (event as MessageEvent).ports) {
    port.onmessage = ({ data }: MessageEvent<TabMessage>) => hear(port, data);
  }
});
