'use client';

import { useMutation } from '@tanstack/react-query';
import clsx from 'clsx';
import { ArrowLeft, DatabaseBackup, LogOut, Moon, Sun } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { HomeFrame } from '@/components/home/home-frame';
import { Button, buttonLook } from '@/components/ui/button';
import { Problem } from '@/components/ui/field';
import { signOut } from '@/lib/client/login';
import { useTheme } from '@/lib/client/use-theme';
import { ChangePassword } from './change-password';
import { InviteGm } from './invite-gm';

const THEMES = [
  { id: 'dark', name: 'Dark', icon: Moon },
  { id: 'light', name: 'Light', icon: Sun },
] as const;

function ThemeChoice(): ReactElement {
  const { theme, setTheme } = useTheme();
  return (
    <div className="flex gap-2">
      {THEMES.map(({ id, name, icon }) => (
        <Button
          key={id}
          icon={icon}
          tone={theme === id ? 'plain' : 'quiet'}
          aria-pressed={theme === id}
          className={clsx(theme === id && 'border-amber')}
          onClick={() => setTheme(id)}
        >
          {name}
        </Button>
      ))}
    </div>
  );
}

interface SettingProps {
  title: string;
  about: string;
  children: ReactNode;
}

function Setting({ title, about, children }: SettingProps): ReactElement {
  return (
    <section className="grid items-start gap-x-10 gap-y-3 border-t py-6 md:grid-cols-[17rem_1fr]">
      <div>
        <h2 className="font-title text-lg font-semibold">{title}</h2>
        <p className="text-soft mt-0.5">{about}</p>
      </div>
      {children}
    </section>
  );
}

interface AccountPageProps {
  gmName: string;
  canInvite: boolean;
}

export function AccountPage({ gmName, canInvite }: AccountPageProps): ReactElement {
  const leave = useMutation({ mutationFn: signOut });
  const back = (
    <Link href="/" className={buttonLook('quiet')}>
      <ArrowLeft aria-hidden size={14} />
      Campaigns
    </Link>
  );

  return (
    <HomeFrame corner={back}>
      <header className="mb-6 flex flex-wrap items-center gap-3">
        <div className="min-w-0 flex-1">
          <h1 className="title">Account</h1>
          <p className="text-soft mt-1 wrap-anywhere">
            Signed in as <b className="text-ink">{gmName}</b>
          </p>
        </div>
        <Problem>{leave.error?.message}</Problem>
        <Button icon={LogOut} onClick={() => leave.mutate()}>
          Sign out
        </Button>
      </header>
      <Setting title="Theme" about="For this browser. The players’ screen stays dark.">
        <ThemeChoice />
      </Setting>
      <Setting title="Password" about="Changing it signs you out on every other device.">
        <ChangePassword gmName={gmName} />
      </Setting>
      <Setting title="Backups" about="How everything on this server is kept safe.">
        {canInvite ? (
          <Link href="/backups" className={clsx(buttonLook(), 'justify-self-start')}>
            <DatabaseBackup aria-hidden size={14} />
            Open the backups
          </Link>
        ) : (
          <p className="text-soft">
            The GM who set this server up looks after them. To keep a copy of a campaign yourself,
            open its Settings and choose Export.
          </p>
        )}
      </Setting>
      {canInvite && (
        <Setting
          title="Invite another GM"
          about="They get campaigns of their own, and cannot see yours. Players need no account."
        >
          <InviteGm />
        </Setting>
      )}
    </HomeFrame>
  );
}
