import { randomId } from '../model/saved-game.ts';

/**
 * Names the present entry of the browser's history. Back, Forward and a reload find the same name;
 * following an address, even the one on show, makes a new one.
 */
export function currentVisit(): string {
  if (!history.state?.visit) history.replaceState({ ...history.state, visit: randomId() }, '');
  return history.state.visit;
}
