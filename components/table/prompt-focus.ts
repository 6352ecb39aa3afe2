import { Store } from '@/lib/client/store';

/** The id of the prompt whose field should take the keys. The prompt clears it. */
export const promptFocus = new Store<string | null>(null);
