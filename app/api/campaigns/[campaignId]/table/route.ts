import { campaignRoute } from '@/lib/server/http';
import { readTable } from '@/lib/server/table/read-table';

export const GET = campaignRoute({}, ({ campaign }) => readTable(campaign));
