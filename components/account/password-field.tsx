'use client';

import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { IconButton } from '@/components/ui/button';
import { Field, Input } from '@/components/ui/field';

interface PasswordFieldProps {
  label: string;
  name: string;
  isNew?: boolean;
}

/** It can be revealed, which catches a typing slip better than typing it twice. */
export function PasswordField({ label, name, isNew }: PasswordFieldProps): ReactElement {
  const [isRevealed, setRevealed] = useState(false);
  return (
    <div className="relative">
      <Field label={label} hint={isNew && 'At least 8 characters. A few words work well.'}>
        <Input
          required
          name={name}
          type={isRevealed ? 'text' : 'password'}
          autoComplete={isNew ? 'new-password' : 'current-password'}
          autoCapitalize="none"
          spellCheck={false}
          className="h-9 pr-9"
        />
      </Field>
      <IconButton
        icon={isRevealed ? EyeOff : Eye}
        label={isRevealed ? 'Hide what is typed' : 'Show what is typed'}
        onClick={() => setRevealed(!isRevealed)}
        className="absolute top-6 right-1"
      />
    </div>
  );
}
