import general from '@/content/stocking/general.json';
import type { TagName } from '../tags';
import type { StarterText } from './text-schema';

/** For a section with no tag of ours, and to top up the others. */
export const GENERAL: StarterText = general;

export const TEXTS: Partial<Record<TagName, StarterText>> = {};
