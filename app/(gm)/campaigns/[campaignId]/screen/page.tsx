import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Player screen' };

export { SharePage as default } from '@/components/share/share-page';
