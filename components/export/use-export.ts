import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { download } from '@/components/ui/download';
import { safeName } from '@/lib/formats/campaign-folder/write/file-names';
import { fetchExport } from '@/lib/client/campaign-transfer';

interface Saved {
  fileName: string;
  size: number;
  notice: string | null;
}

export type Exporter = UseMutationResult<Saved, Error, void>;

export function useExport({ id, name }: { id: string; name: string }): Exporter {
  return useMutation({
    async mutationFn() {
      const { zip, notice } = await fetchExport(id);
      // Swedish writes dates year first, so that exports sort by age.
      const fileName = `${safeName(name) || 'Campaign'} ${new Date().toLocaleDateString('sv')}.zip`;
      download(zip, fileName);
      return { fileName, size: zip.size, notice };
    },
  });
}
