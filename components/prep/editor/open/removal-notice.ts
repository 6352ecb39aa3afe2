import type { Node } from '@tiptap/pm/model';
import { Plugin } from '@tiptap/pm/state';
import { notify } from '@/lib/client/notices';
import type { NameOf } from '@/lib/prep/markdown';

function isWorthTelling({ type, textContent }: Node): boolean {
  return type.name === 'placed' || (type.name === 'readAloud' && textContent !== '');
}

function removedFrom(before: Node, after: Node): Node[] {
  const left = after.children.map(({ attrs }) => attrs.id);
  return before.children.filter(isWorthTelling).filter(({ attrs }) => {
    // A record may be placed twice, so each that is left answers for only one.
    const index = left.indexOf(attrs.id);
    if (index >= 0) left.splice(index, 1);
    return index < 0;
  });
}

/** Says so when one key takes away a read-aloud or a placed record. */
export function removalNotice(nameOf: NameOf): Plugin {
  function describe(node: Node): string {
    const isPlaced = node.type.name === 'placed';
    const name = isPlaced ? nameOf(node.attrs.id) : node.child(0).textContent;
    if (isPlaced) return name ? `“${name}”` : 'a record';
    return name ? `the read-aloud “${name}”` : 'a read-aloud';
  }

  function tell([first, ...others]: Node[]): void {
    if (!first) return;
    const more = others.length > 0 ? ` and ${others.length} more` : '';
    notify(`Took ${describe(first)}${more} off this page. Ctrl+Z undoes that.`, 'done');
  }

  return new Plugin({
    props: {
      handleKeyDown(view, { key }) {
        if (key !== 'Backspace' && key !== 'Delete') return;
        const before = view.state.doc;
        queueMicrotask(() => tell(removedFrom(before, view.state.doc)));
      },
    },
  });
}
