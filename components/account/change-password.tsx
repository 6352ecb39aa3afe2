'use client';

import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Problem } from '@/components/ui/field';
import { api } from '@/lib/client/api';
import { signIn } from '@/lib/client/login';
import { PasswordField } from './password-field';
import { useForm } from './use-form';

export function ChangePassword({ gmName }: { gmName: string }): ReactElement {
  const [isChanged, setChanged] = useState(false);
  const { form, isBusy, problem } = useForm(async (field, element) => {
    setChanged(false);
    const body = { current: field('current'), password: field('password') };
    await api('/api/account/password', { method: 'PUT', body });
    // The change signed every login out, this one included.
    await signIn(gmName, body.password);
    element.reset();
    setChanged(true);
  });

  return (
    <form {...form} className="grid gap-3">
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={gmName} />
      <div className="grid gap-3 sm:grid-cols-2">
        <PasswordField label="Current password" name="current" />
        <PasswordField label="New password" name="password" isNew />
      </div>
      <div className="flex flex-wrap items-center gap-3">
        <Button type="submit" disabled={isBusy}>
          Change password
        </Button>
        <Problem>{problem}</Problem>
        <p role="status" className="text-green text-[13px]">
          {isChanged && 'Changed. Your other devices are signed out.'}
        </p>
      </div>
    </form>
  );
}
