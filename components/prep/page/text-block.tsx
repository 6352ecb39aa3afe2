'use client';

import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import * as md from '@/lib/prep/markdown';
import { withLinks, type PickedLink } from '@/lib/prep/markdown/picked-links';
import { Editable } from '../editing/editable';
import { InPlaceEditor } from '../editing/in-place-editor';
import { Row, type RowAction } from '../editing/row';
import { usePage } from './page-context';
import { Prose, ReadOnlyLine, type LineProps } from './prose';

/** Enough of some text to tell it from its neighbours. */
export function openingWords(text: string): string {
  const words = text.split(/\s+/, 6);
  return `“${words.slice(0, 5).join(' ').slice(0, 60)}${words.length > 5 ? '…' : ''}”`;
}

function EditableLine({ node, whole }: LineProps): ReactElement {
  const { page, nameOf, rewrite } = usePage();
  const text = md.textOfNode(node, nameOf);
  // Only a paragraph that stands alone can become several.
  const standsAlone =
    node.type === 'paragraph' && md.parseTree(page.markdown).children.includes(node);

  function retyped(typed: string, picked: readonly PickedLink[]): string {
    if (standsAlone)
      return md.replaceBlock(
        page.markdown,
        md.spanOf(node),
        withLinks(md.retypeNode(node, typed, nameOf), picked),
      );
    if (!typed && node.type !== 'tableCell') return md.removeLines(page.markdown, md.spanOf(whole));
    return md.retypeLine(page.markdown, node, typed, nameOf, picked);
  }

  if (node.children.length === 0) return <ReadOnlyLine node={node} />;
  const isProse = standsAlone && (page.role === 'prep-read' || text.includes('\n'));
  return (
    <Editable
      keepsPlace
      label={`Edit ${openingWords(text)}`}
      editor={(control) => (
        <InPlaceEditor
          {...control}
          fields={[{ key: 'text', label: 'Text', value: text, isProse, takesLinks: true }]}
          onSave={(values, picked) =>
            rewrite(`editing ${openingWords(text)}`, retyped(values.text, picked))
          }
        />
      )}
    >
      <ReadOnlyLine node={node} />
    </Editable>
  );
}

export function TextBlock({
  block,
  moves,
}: {
  block: md.TextBlock;
  moves: RowAction[];
}): ReactElement {
  const { page, nameOf, rewrite } = usePage();
  const name = openingWords(md.textOfNode(block.node, nameOf));
  const remove = (): boolean => rewrite(`deleting ${name}`, md.removeBlock(page.markdown, block));
  return (
    <Row
      name={name}
      actions={[...moves, { label: 'Delete', icon: Trash2, danger: true, run: remove }]}
    >
      <Prose node={block.node} Line={EditableLine} />
    </Row>
  );
}
