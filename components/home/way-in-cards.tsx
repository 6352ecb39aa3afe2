import { FileUp, Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import type { WayIn } from '@/components/set-up/ways-in';

const OWN_WAYS = [
  {
    wayIn: 'fight',
    icon: Swords,
    title: 'Just run a fight',
    text: 'Type in the party, connect the TV, and name some monsters. It needs no prep.',
  },
  {
    wayIn: 'adventure',
    icon: FileUp,
    title: 'Bring my adventure',
    text: 'Paste it, or drop in your notes. Its fights, checks and read-alouds become buttons.',
  },
] as const;

export function WayInCards({ onChoose }: { onChoose: (wayIn: WayIn) => void }): ReactElement {
  return (
    <div className="grid gap-4 md:grid-cols-2">
      {OWN_WAYS.map(({ wayIn, icon: Icon, title, text }) => (
        <button
          key={wayIn}
          type="button"
          onClick={() => onChoose(wayIn)}
          className="bg-panel hover:border-amber flex items-start gap-4 rounded-[10px] border p-5 text-left"
        >
          <Icon aria-hidden size={26} strokeWidth={1.5} className="text-amber mt-0.5 shrink-0" />
          <span className="grid gap-1">
            <span className="font-title text-xl font-semibold">{title}</span>
            <span className="text-soft">{text}</span>
          </span>
        </button>
      ))}
    </div>
  );
}
