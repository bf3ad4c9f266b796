import { closeOnBack } from '../state/router.svelte.ts';

const releases = new WeakMap<HTMLDialogElement, () => void>();

function isOnBackdrop({ target, clientX: x, clientY: y }: MouseEvent, dialog: HTMLElement) {
  if (target !== dialog) return false;
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}

export function closeModal(dialog: HTMLDialogElement) {
  dialog.close();
  // The `close` event comes a frame later, when the player may have gone elsewhere.
  releases.get(dialog)?.();
}

/** Opens a `<dialog>` that Escape, Back and a tap outside all close. Returns the clean-up. */
export function showModal(dialog: HTMLDialogElement) {
  const release = closeOnBack(() => dialog.close());
  releases.set(dialog, release);
  dialog.addEventListener('cancel', ({ target }) => target === dialog && release());
  dialog.addEventListener('close', release);

  // Selecting text may end outside the dialog, so the press must begin there too.
  let isPressedOutside = false;
  dialog.addEventListener('pointerdown', (event) => {
    isPressedOutside = isOnBackdrop(event, dialog);
  });
  dialog.addEventListener('click', (event) => {
    if (isPressedOutside && isOnBackdrop(event, dialog)) closeModal(dialog);
  });

  dialog.showModal();
  return release;
}
