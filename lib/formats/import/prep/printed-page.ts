export interface PrintedPage {
  name: string;
  /** What it becomes. */
  kind: 'session' | 'npc' | 'canon';
  /** The other names that a wikilink may call it by, its file's among them. */
  aliases: string[];
  /** Its folders, tags and type, in lower case. */
  labels: string[];
  /** Its text, with links still by name. */
  markdown: string;
}
