const MOST_LETTERS = 70;

/** Enough of someone's text to recognise it in a message. */
export function excerpt(text: string): string {
  const letters = [...text];
  return letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS).join('')}…` : text;
}
