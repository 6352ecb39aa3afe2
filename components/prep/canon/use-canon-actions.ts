import { notify } from '@/lib/client/notices';
import { newRecordId, usePrepActions } from '@/lib/client/prep';
import { changed, created } from '@/lib/prep/change';
import type { CanonPage, CanonQuestion, CanonTopic } from '@/lib/prep/records/canon';

interface CanonActions {
  /** Gives the new page's id. */
  add(name: string, topic: CanonTopic): string | undefined;
  remove(page: CanonPage): boolean;
  raise(page: CanonPage, text: string, sessionId: string | null): boolean;
  /** Null removes the question. */
  amend(page: CanonPage, id: string, label: string, change: Partial<CanonQuestion> | null): boolean;
}

export function useCanonActions(): CanonActions {
  const { edit, remove } = usePrepActions();
  return {
    add(name, topic) {
      const id = newRecordId();
      const blank = { markdown: '', questions: [], imported: [] };
      const page: CanonPage = { kind: 'canon', id, name, topic, ...blank };
      return edit(`adding ${name}`, [created(page)]) ? id : undefined;
    },
    remove(page) {
      const isRemoved = remove(page);
      if (isRemoved) notify(`Deleted ${page.name}. It is in the bin.`, 'done');
      return isRemoved;
    },
    raise(page, text, sessionId) {
      const question = { id: newRecordId(), text: text.trim(), sessionId, isSettled: false };
      const questions = [...page.questions, question];
      return edit(`raising a question on ${page.name}`, [changed(page, { questions })]);
    },
    amend(page, id, label, change) {
      const questions = page.questions.flatMap((question) => {
        if (question.id !== id) return question;
        return change ? { ...question, ...change } : [];
      });
      return edit(label, [changed(page, { questions })]);
    },
  };
}
