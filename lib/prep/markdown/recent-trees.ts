import type { Root } from 'mdast';

const MAX_CHARACTERS = 2_000_000;

/** Trees by their source. The one that has gone unused for longest makes way. */
export class RecentTrees {
  private readonly trees = new Map<string, Root>();
  private characters = 0;

  constructor(private readonly maxTrees: number) {}

  of(markdown: string, parse: (markdown: string) => Root): Root {
    const tree = this.trees.get(markdown) ?? parse(markdown);
    if (!this.trees.delete(markdown)) this.characters += markdown.length;
    this.trees.set(markdown, tree);
    for (const oldest of this.trees.keys()) {
      if (this.characters <= MAX_CHARACTERS && this.trees.size <= this.maxTrees) break;
      this.trees.delete(oldest);
      this.characters -= oldest.length;
    }
    return tree;
  }
}
