import { useEffect, useEffectEvent, useState } from 'react';
import type { Passage } from '@/lib/prep/adventure/passage';

/** The words selected in an element, once the pointer has let go of them. */
export function useSelectedRange(rootOf: () => Element | null): Range | null {
  const [range, setRange] = useState<Range | null>(null);

  const look = useEffectEvent((isDragging: boolean) => {
    const [selection, root] = [window.getSelection(), rootOf()];
    const found = selection && !selection.isCollapsed && !isDragging && selection.getRangeAt(0);
    // A triple click on the last paragraph ends outside the text, so only the start is asked about.
    const isHere =
      found && root?.contains(found.startContainer) && /[\p{L}\p{N}]/u.test(`${found}`);
    setRange(isHere ? found.cloneRange() : null);
  });

  useEffect(() => {
    const listening = new AbortController();
    let isDragging = false;
    function letGo(): void {
      if (isDragging) look(false);
      isDragging = false;
    }
    document.addEventListener('pointerdown', () => (isDragging = true), listening);
    document.addEventListener('pointerup', letGo, listening);
    document.addEventListener('pointercancel', letGo, listening);
    document.addEventListener('selectionchange', () => look(isDragging), listening);
    return () => listening.abort();
  }, []);

  return range;
}

/** As much of an element's text as is selected. */
function wordsWithin(range: Range, element: Element): string {
  const part = document.createRange();
  part.selectNodeContents(element);
  if (range.compareBoundaryPoints(Range.START_TO_START, part) > 0) {
    part.setStart(range.startContainer, range.startOffset);
  }
  if (range.compareBoundaryPoints(Range.END_TO_END, part) < 0) {
    part.setEnd(range.endContainer, range.endOffset);
  }
  const copy = part.cloneContents();
  for (const lineEnd of copy.querySelectorAll('br')) lineEnd.replaceWith(' ');
  return copy.textContent.replace(/\s+/g, ' ').trim();
}

/** The selected prose of these blocks, without the words of any controls that stand among them. */
export function passageOf(range: Range, blocks: readonly Element[]): Passage {
  const wordsOf = (selector: string): string[] =>
    blocks
      .flatMap((block) => (block.matches(selector) ? block : [...block.querySelectorAll(selector)]))
      .filter((element) => range.intersectsNode(element))
      .map((element) => wordsWithin(range, element))
      .filter(Boolean);
  return { text: wordsOf('p, h2, h3, h4, h5, h6, pre').join('\n\n'), bold: wordsOf('strong') };
}
