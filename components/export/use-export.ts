import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { safeName } from '@/lib/formats/campaign-folder/write/file-names';
import { fetchExport } from '@/lib/client/campaign-transfer';

/** The browser reads the zip from its address some time after the click. */
const KEEP_ADDRESS_MS = 60_000;

interface Saved {
  fileName: string;
  size: number;
  notice: string | null;
}

export type Exporter = UseMutationResult<Saved, Error, void>;

function download(zip: Blob, fileName: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(zip);
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_ADDRESS_MS);
}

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
