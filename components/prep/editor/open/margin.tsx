import type { Editor } from '@tiptap/core';
import { useEffect, useState, type ReactElement } from 'react';
import { MarginMark } from '../../readiness/margin-mark';
import { useFindings } from '../../readiness/use-findings';
import { useHost } from '../text-host';
import type { Draft } from './draft';

interface Marked {
  start: number;
  end: number;
  top: number;
}

/** Marks beside the blocks that have findings. They stand outside the text, and follow it. */
export function Margin({ editor, draft }: { editor: Editor; draft: Draft }): ReactElement[] {
  const { recordId } = useHost();
  const findings = useFindings(recordId);
  const [marks, setMarks] = useState<Marked[]>([]);

  useEffect(() => {
    const starts = findings.flatMap(({ span }) => span?.start ?? []);
    let blocks: { start: number; end: number; element: unknown }[] | undefined;

    function measure(): void {
      if (editor.isDestroyed) return;
      // While there is unsaved typing, the marks stay with the blocks that they were last found on.
      blocks =
        (starts.length === 0 ? [] : draft.places())
          ?.filter(({ start, end }) => starts.some((at) => at >= start && at < end))
          .map(({ pos, ...span }) => ({ ...span, element: editor.view.nodeDOM(pos) })) ?? blocks;
      if (!blocks) return;
      const found = blocks.flatMap(({ element, ...span }) =>
        element instanceof HTMLElement && element.isConnected && !element.matches('.node-placed')
          ? [{ ...span, top: element.offsetTop }]
          : [],
      );
      setMarks((old) => (JSON.stringify(old) === JSON.stringify(found) ? old : found));
    }

    // It calls back at once, as well as on each change of size.
    const watcher = new ResizeObserver(measure);
    watcher.observe(editor.view.dom);
    return () => watcher.disconnect();
  }, [editor, draft, findings]);

  return marks.map(({ top, ...span }, index) => (
    <div key={index} style={{ top }} className="absolute left-0">
      <MarginMark recordId={recordId} span={span} />
    </div>
  ));
}
