import { Lock } from 'lucide-react';
import type { ReactElement } from 'react';

/** Why something cannot be done just now, beside the button that overrules it. */
export function Reasons({ bars }: { bars: readonly string[] }): ReactElement | null {
  if (bars.length === 0) return null;
  return (
    <p className="text-soft flex min-w-0 gap-1.5 text-[13px] leading-snug wrap-anywhere print:hidden">
      <Lock aria-hidden size={12} className="text-faint mt-[3px] shrink-0" />
      {bars.join(' ')}
    </p>
  );
}
