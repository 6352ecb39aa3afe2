'use client';

import { X } from 'lucide-react';
import {
  useId,
  useRef,
  useState,
  type ComponentProps,
  type ReactElement,
  type ReactNode,
} from 'react';
import { flushSync } from 'react-dom';
import { AddButton } from '@/components/prep/editing/add-button';
import { IconButton } from '@/components/ui/button';
import { Input } from '@/components/ui/field';
import { NumberInput } from '@/components/ui/number-input';
import type { PartProps } from './draft';

type InputProps<Value> = PartProps<Value> & Omit<ComponentProps<'input'>, 'value' | 'onChange'>;

/** A number for which a blank means none. */
export function Amount({ value, onChange, ...rest }: InputProps<number>): ReactElement {
  const [isBlank, setBlank] = useState(true);
  function change(typed: number | null): void {
    setBlank(typed === null);
    onChange(typed ?? 0);
  }
  const shown = value === 0 && isBlank ? null : value;
  return <NumberInput placeholder="0" value={shown} onChange={change} {...rest} />;
}

/** It offers names, and takes any other. */
export function Suggesting(
  props: InputProps<string> & { names?: readonly string[] },
): ReactElement {
  const { value, onChange, names = [], ...rest } = props;
  const listId = useId();
  return (
    <>
      <Input
        list={names.length > 0 ? listId : undefined}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        {...rest}
      />
      <datalist id={listId}>
        {[...new Set(names)].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}

interface RowsProps<Value> extends PartProps<Value[]> {
  /** "Item", which names each row with its number. */
  noun: string;
  addLabel: string;
  blank(): Value;
  fewest?: number;
  most: number;
  children(row: PartProps<Value>): ReactNode;
}

/** A list that the GM adds to and takes from. */
export function Rows<Value>(props: RowsProps<Value>): ReactElement {
  const { value: rows, onChange, noun, addLabel, blank, fewest = 0, most, children } = props;
  const list = useRef<HTMLDivElement>(null);

  function add(): void {
    flushSync(() => onChange([...rows, blank()]));
    list.current?.children[rows.length]?.querySelector('input')?.focus();
  }

  function remove(index: number): void {
    flushSync(() => onChange(rows.toSpliced(index, 1)));
    list.current?.lastElementChild?.querySelector('button')?.focus();
  }

  return (
    <div ref={list} className="grid min-w-0 grow grid-cols-1 gap-2">
      {rows.map((value, index) => (
        <div
          key={index}
          role="group"
          aria-label={`${noun} ${index + 1}`}
          className="flex items-start gap-2"
        >
          {children({ value, onChange: (changed) => onChange(rows.with(index, changed)) })}
          {rows.length > fewest && (
            <IconButton
              icon={X}
              label={`Remove ${noun.toLowerCase()} ${index + 1}`}
              onClick={() => remove(index)}
              className="mt-0.5"
            />
          )}
        </div>
      ))}
      {rows.length < most && (
        <div className="-ml-1.5">
          <AddButton onClick={add}>{addLabel}</AddButton>
        </div>
      )}
    </div>
  );
}
