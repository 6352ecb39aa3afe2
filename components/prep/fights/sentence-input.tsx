import clsx from 'clsx';
import type { ComponentProps, ReactElement } from 'react';
import { inputLook } from '@/components/ui/field';

/** A field that grows with its text. Enter saves the form, as it does in any other. */
export function SentenceInput(props: ComponentProps<'textarea'>): ReactElement {
  return (
    <textarea
      rows={1}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
        event.preventDefault();
        event.currentTarget.form?.requestSubmit();
      }}
      className={clsx(inputLook, 'field-sizing-content w-full resize-none py-[5px]')}
      {...props}
    />
  );
}
