// In a browser the Markdown parser decodes `&amp;` with an element, which it makes as it loads. That
// spares every page a table of 2,000 names. A worker has no document, so it lends the parser one.
import { characterEntities } from 'character-entities';

class EntityDecoder {
  innerHTML = '';

  get textContent(): string {
    const name = this.innerHTML.slice(1, -1);
    return Object.hasOwn(characterEntities, name)
      ? (characterEntities[name] ?? '')
      : this.innerHTML;
  }
}

const document = { createElement: (): EntityDecoder => new EntityDecoder() };
Object.assign(globalThis, { document });

/** Call it once the parser has loaded, so that nothing else takes the worker for a page. */
export function withdrawDocument(): void {
  Reflect.deleteProperty(globalThis, 'document');
}
