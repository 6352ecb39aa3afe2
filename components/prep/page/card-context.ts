import { createContext, type ComponentType } from 'react';
import type { PrepRecord } from '@/lib/prep/records';

/** A link opens a card and a card holds links, so the frame hands the card down. */
export const CardContext = createContext<ComponentType<{ record: PrepRecord }> | null>(null);
