import { noteHintInStore } from '../../services/storage/hints.ts';
import { session } from '../../state/session.svelte.ts';
import { orReport } from '../../state/storage-health.ts';
import type { Step } from './tree.svelte.ts';

/**
 * The engine's opinion of a step is a hint if the game in progress is waiting for a move there, or
 * in a position from which the player tried their way there.
 */
export async function noteHelpAt(step: Step) {
  const positions = step.triedPath().map(({ position }) => position);
  // Another tab may have begun a game of which this one knows nothing.
  const noting = orReport(noteHintInStore(positions));
  if (session.inProgress && positions.includes(session.view.now.position)) session.noteHint();
  await noting;
}
