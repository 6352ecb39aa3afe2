export function download(fileName: string, csv: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([csv], { type: 'text/csv;charset=utf-8' }));
  link.download = fileName;
  link.click();
  // Some browsers have not begun to read it when `click` returns.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Plain http on a LAN has no clipboard API, but the older command works there. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const supply = (event: ClipboardEvent): void => {
      event.preventDefault();
      event.clipboardData?.setData('text/plain', text);
    };
    document.addEventListener('copy', supply);
    const worked = document.execCommand('copy');
    document.removeEventListener('copy', supply);
    return worked;
  }
}
