import type { Editor } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import type { Transaction } from '@tiptap/pm/state';
import type { PrepStore } from '@/lib/client/prep/prep-store';
import { Store } from '@/lib/client/store';
import { bringIn } from '@/lib/prep/document/bring-in';
import * as page from '@/lib/prep/document/document';
import { partOf, withPart } from '@/lib/prep/document/part';
import { NestingError } from '@/lib/prep/markdown';
import { recordProblem } from '@/lib/prep/record-problem';
import { isWritten, type WrittenRecord } from '@/lib/prep/records';
import { named, type TextHost } from '../text-host';
import { Spell } from './spell';

/** Marks a transaction that is not the GM's typing. */
export const FROM_OUTSIDE = 'fromOutside';

const PAUSE_MS = 700;
const LONGEST_WAIT_MS = 5000;

/** Text that could not be saved when its editor was taken away, kept until it is opened again. */
const refused = new Map<string, { base: string; json: unknown }>();

/** Keeps an open editor and its record in step, in both directions. */
export class Draft {
  /** Why the text cannot be saved. */
  readonly problem = new Store<string | null>(null);
  /** The record's Markdown when the two last agreed. */
  private base = '';
  private agreed: Node | undefined;
  private sources = page.NO_SOURCES;
  private opened = page.NO_SOURCES;
  private pause: ReturnType<typeof setTimeout> | undefined;
  private unsavedSince: number | undefined;
  private readonly spell: Spell;
  private readonly key: string;

  /** `blank` stands in for a record that has not been saved yet. */
  constructor(
    private readonly editor: Editor,
    private readonly store: PrepStore,
    private readonly host: TextHost,
    private readonly blank: WrittenRecord,
  ) {
    this.spell = new Spell(store, `editing ${named(host)}`);
    this.key = `${host.recordId} ${host.slot} ${host.nth}`;
  }

  get hasUnsaved(): boolean {
    return this.agreed !== undefined && this.editor.state.doc !== this.agreed;
  }

  private get stored(): WrittenRecord | null {
    const record = this.store.view.records.get(this.blank.id);
    return isWritten(record) ? record : null;
  }

  load(): void {
    const { schema, state } = this.editor;
    const rescued = refused.get(this.key);
    this.base = rescued?.base ?? (this.stored ?? this.blank).markdown;
    const { text } = partOf(this.base, this.host);
    const { doc, sources } = page.readDocument(text, schema, this.host.slotNames);
    this.sources = this.opened = sources;
    const { content } = rescued ? schema.nodeFromJSON(rescued.json) : doc;
    this.dispatch(state.tr.replaceWith(0, state.doc.content.size, content));
    if (!rescued) return;
    this.agreed = doc;
    this.save();
  }

  /** Saves at the next pause in typing, or soon in any case. */
  saveSoon(): void {
    this.unsavedSince ??= Date.now();
    clearTimeout(this.pause);
    const left = this.unsavedSince + LONGEST_WAIT_MS - Date.now();
    this.pause = setTimeout(() => this.sync(), Math.min(PAUSE_MS, left));
  }

  /** Returns false if the text was refused, in which case it stays in the editor. */
  save(): boolean {
    clearTimeout(this.pause);
    this.unsavedSince = undefined;
    if (!this.hasUnsaved) return true;
    try {
      this.problem.set(this.write());
    } catch (fault) {
      if (!(fault instanceof NestingError)) throw fault;
      this.problem.set(fault.message);
    }
    const isSaved = this.problem.get() === null;
    if (isSaved) refused.delete(this.key);
    else refused.set(this.key, { base: this.base, json: this.editor.state.doc.toJSON() });
    return isSaved;
  }

  /** Saves, which merges this typing with any other change, and then takes in what is new. */
  sync(): void {
    if (!this.agreed || !this.save() || this.editor.isDestroyed) return;
    const markdown = this.stored?.markdown ?? this.blank.markdown;
    if (markdown === this.base) return;
    // Changing the page under a word being composed would break the word.
    if (this.editor.view.composing) return this.saveSoon();
    const { tr, doc } = this.editor.state;
    const { text } = partOf(markdown, this.host);
    const written = page.writeDocument(doc, this.sources);
    this.sources = bringIn(tr, written, text, this.host.slotNames);
    this.base = markdown;
    this.dispatch(tr);
  }

  /** For when the record may have changed from outside. */
  follow(): void {
    if ((this.stored ?? this.blank).markdown !== this.base) this.sync();
  }

  /** Each block's place in the editor and in the saved Markdown. Null while the two differ. */
  places(): { pos: number; start: number; end: number }[] | null {
    const { offset } = partOf(this.base, this.host);
    if (!this.agreed || this.hasUnsaved || offset === null) return null;
    let end = offset;
    const { blocks } = page.writeDocument(this.agreed, this.sources);
    return blocks.map(({ pos, gap, source }) => {
      const start = end + gap.length;
      end = start + source.length;
      return { pos, start, end };
    });
  }

  private write(): string | null {
    const { doc } = this.editor.state;
    const written = page.writeDocument(doc, this.sources, this.opened);
    const text = page.markdownOf(written);
    if (text !== page.markdownOf(this.sources)) {
      const { stored } = this;
      const after = { ...(stored ?? this.blank), markdown: withPart(this.base, this.host, text) };
      const problem = recordProblem(after);
      if (problem) return problem;
      const before = stored && { ...stored, markdown: this.base };
      this.spell.save({ id: after.id, before, after });
      this.base = after.markdown;
    }
    this.sources = written;
    this.agreed = doc;
    return null;
  }

  private dispatch(change: Transaction): void {
    this.editor.view.dispatch(change.setMeta(FROM_OUTSIDE, true).setMeta('addToHistory', false));
    this.agreed = this.editor.state.doc;
  }
}
