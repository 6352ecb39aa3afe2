import { CalendarClock, HardDrive, LifeBuoy } from 'lucide-react';
import type { ReactElement } from 'react';

export function BackupAdvice({ folder }: { folder: string }): ReactElement {
  const points = [
    {
      icon: HardDrive,
      title: 'Keep a copy on another disk',
      text: (
        <>
          These are in <code className="text-ink text-[13px] wrap-anywhere">{folder}</code>, and go
          if that disk does. Download one now and then. It holds every secret, so keep it private.
        </>
      ),
    },
    {
      icon: CalendarClock,
      title: 'Old ones thin out',
      text: 'The newest stay, with one from each of the last few game nights, days, weeks and months. Those that you make stay until you delete them.',
    },
    {
      icon: LifeBuoy,
      title: 'If Tablewright will not start',
      text: 'It names the newest good backup, and the one command that restores it. The damaged data is kept too.',
    },
  ];
  return (
    <div className="mt-4 grid gap-x-10 gap-y-6 border-t pt-7 md:grid-cols-3">
      {points.map(({ icon: Icon, title, text }) => (
        <section key={title}>
          <Icon aria-hidden size={22} strokeWidth={1.5} className="text-amber mb-2.5" />
          <h2 className="font-bold">{title}</h2>
          <p className="text-soft mt-1">{text}</p>
        </section>
      ))}
    </div>
  );
}
