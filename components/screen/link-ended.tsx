import type { ReactElement } from 'react';
import { Lobby, lobbyButtonLook } from './lobby';

export function LinkEnded(): ReactElement {
  return (
    <Lobby
      title="This screen has gone dark"
      lead="Its link was replaced, or is not quite right. Ask your GM for the new link, or for a TV code."
    >
      {/* eslint-disable-next-line @next/next/no-html-link-for-pages -- A TV loads no router code. */}
      <a href="/screen" className={lobbyButtonLook}>
        Enter a code
      </a>
    </Lobby>
  );
}
