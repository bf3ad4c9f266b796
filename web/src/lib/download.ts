/** Saves a file to the player's device. */
export function download(file: File) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // Safari reads the address only after the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Hands the player a save that this version cannot read, exactly as it was found. */
export function downloadUnreadable({ id, raw }: { id: string; raw: unknown }) {
  const text = JSON.stringify(raw, null, 2);
  download(new File([text], `outflank-save-${id}.json`, { type: 'application/json' }));
}
