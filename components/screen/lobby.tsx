import type { ReactElement, ReactNode } from 'react';
import { DieMark } from '@/components/ui/die-mark';

export const lobbyButtonLook =
  'bg-amber text-on-amber rounded-[0.4em] px-[1.2em] py-[0.55em] font-semibold hover:brightness-110 focus-visible:outline-offset-4';

interface LobbyProps {
  title: string;
  lead: string;
  children: ReactNode;
}

/** A page for a player who has no screen yet, large enough to read from a sofa. */
export function Lobby({ title, lead, children }: LobbyProps): ReactElement {
  return (
    <main className="from-amber/12 grid min-h-dvh place-content-center justify-items-center gap-[0.6em] bg-radial-[at_50%_35%] to-transparent to-65% p-[1.2em] text-center text-[max(16px,min(1.7vw,3vh))]">
      <DieMark className="size-[3.2em]" />
      <h1 className="font-title text-[2em] leading-tight font-semibold text-balance">{title}</h1>
      <p className="text-soft mb-[0.8em] max-w-[26em] text-balance">{lead}</p>
      {children}
    </main>
  );
}
