import { notify } from '@/lib/client/notices';

interface Monitor {
  availLeft: number;
  availTop: number;
  availWidth: number;
  availHeight: number;
}

/** Only some browsers have it, and only on localhost or https. */
interface WindowManagement {
  screen: { isExtended?: boolean };
  getScreenDetails?(): Promise<{ screens: Monitor[]; currentScreen: Monitor }>;
}

async function otherMonitor(): Promise<Monitor | undefined> {
  const browser = window as WindowManagement;
  if (!browser.screen.isExtended) return undefined;
  const details = await browser.getScreenDetails?.().catch(() => undefined);
  return details?.screens.find((monitor) => monitor !== details.currentScreen);
}

/** Opens a window of its own, and moves it across if the browser allows. If not, the GM drags it. */
export async function openOnSecondMonitor(path: string): Promise<void> {
  // Opened first, since a browser allows it only straight after the click.
  const opened = window.open(path, 'tablewright-screen', 'popup,width=1280,height=720');
  if (!opened) return notify('The browser blocked the window. Allow pop-ups here and try again.');
  const monitor = await otherMonitor();
  if (!monitor) return;
  opened.moveTo(monitor.availLeft, monitor.availTop);
  opened.resizeTo(monitor.availWidth, monitor.availHeight);
}
