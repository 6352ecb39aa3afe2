'use client';

import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Field, Input, Problem } from '@/components/ui/field';
import { api } from '@/lib/client/api';
import { signIn } from '@/lib/client/login';
import { PasswordField } from './password-field';
import { useForm } from './use-form';

/** Signs a GM in. Given an invitation's token, it creates their account first. */
export function EntryForm({ token }: { token?: string }): ReactElement {
  const { form, isBusy, problem } = useForm(async (field) => {
    const name = field('name');
    const password = field('password');
    if (token) await api('/api/accounts', { body: { token, name, password } });
    await signIn(name, password);
    window.location.replace('/');
  });

  return (
    <form {...form} className="bg-panel grid gap-4 rounded-xl border p-6">
      <Field label="Name">
        <Input required autoFocus name="name" autoComplete="username" className="h-9" />
      </Field>
      <PasswordField label="Password" name="password" isNew={Boolean(token)} />
      <Problem>{problem}</Problem>
      <Button type="submit" tone="go" disabled={isBusy} className="h-9">
        {token ? 'Create account' : 'Sign in'}
      </Button>
    </form>
  );
}
