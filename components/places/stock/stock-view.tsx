import dynamic from 'next/dynamic';
import { Loading } from '@/components/ui/page';

// Its code is fetched when it first opens, so a site that is never stocked does not pay for it.
export const StockView = dynamic(async () => (await import('./stock-steps')).StockSteps, {
  loading: () => <Loading what="stocking" />,
});
