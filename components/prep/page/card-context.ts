import { createContext, type ReactElement } from 'react';
import type { PrepRecord } from '@/lib/prep/records';

/** A link opens a card and a card holds links, so the frame hands the card down. */
export const CardContext = createContext<((record: PrepRecord) => ReactElement) | null>(null);
