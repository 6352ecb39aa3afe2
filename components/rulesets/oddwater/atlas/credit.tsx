import type { ReactElement } from 'react';

export function Credit(): ReactElement {
  return (
    <p className="text-faint mt-5 text-[13px]">
      The ten books’ structure is from the <cite>Tales from Oddwater</cite> Game Master’s Guide: the
      names of their locations and interactions, what is required, and who is fought. The rest is
      ours: the maps, the words, the DCs, the amounts and the chatter.
    </p>
  );
}
