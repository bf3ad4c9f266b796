/** An attachment for each step of the dialog, whose last control has just gone with its focus. */
export const takeFocus = (element: HTMLElement) => element.focus();

/** Enter in a field would submit the dialog's form, and so close it. */
export function onEnter(action?: () => void) {
  return (event: KeyboardEvent) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    action?.();
  };
}
