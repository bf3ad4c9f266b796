/** Whether the text of a field reached the clipboard. If not, it is left selected. */
export async function copyField(field: HTMLTextAreaElement | HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain http has no `navigator.clipboard`, and is how a phone reaches a home server.
    field.focus();
    field.select();
    return document.execCommand('copy');
  }
}

export const canCopyPictures = () => 'ClipboardItem' in globalThis && !!navigator.clipboard;

export const copyPicture = (picture: Blob) =>
  navigator.clipboard.write([new ClipboardItem({ [picture.type]: picture })]).then(
    () => true,
    () => false,
  );
