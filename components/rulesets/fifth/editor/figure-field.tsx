import type { ReactElement } from 'react';
import { TypedOver, type TypedOverProps } from '@/components/prep/reskins/typed-over';
import { withoutNeedless, withTyped, type Figure } from '@/lib/rulesets/fifth/reskin/figures';
import { useBlock, type Editing } from './editing';

/** Returns why it was refused, or null. */
export function saveFigure(editing: Editing, figure: Figure, text: string): string | null {
  const { block, bases, isReskin, change } = editing;
  return change(`editing ${block.name}: ${figure.label}`, (changes) => {
    const typed = withTyped(bases, changes, figure, text);
    return isReskin ? withoutNeedless(bases, typed, figure) : typed;
  });
}

interface FigureFieldProps extends Pick<
  TypedOverProps,
  'example' | 'blank' | 'isShort' | 'className'
> {
  figure: Figure;
}

export function FigureField({ figure, ...look }: FigureFieldProps): ReactElement {
  const editing = useBlock();
  return (
    <TypedOver
      {...look}
      label={figure.label}
      value={figure.write(editing.block)}
      onSave={(text) => saveFigure(editing, figure, text)}
    />
  );
}
