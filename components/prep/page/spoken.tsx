import { createContext, type ReactElement, type ReactNode } from 'react';

export const IsSpoken = createContext(false);

/** Round words that are read aloud, where a link must say what the players' screen says. */
export function Spoken({ children }: { children: ReactNode }): ReactElement {
  return <IsSpoken value>{children}</IsSpoken>;
}
