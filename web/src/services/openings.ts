import openingsUrl from '../../../data/openings.txt?url';
import { pickOpening, type Square } from '../model/rules.ts';
import { Fault } from '../text/message.ts';

/** Eight moves that leave the game level, drawn at random. */
export async function balancedOpening(): Promise<Square[]> {
  try {
    // A server's page of apology is no list, and fails as a lost connection does.
    const list = await (await fetch(openingsUrl)).text();
    return pickOpening(list, Math.floor(Math.random() * 2 ** 32));
  } catch {
    throw new Fault('game-openings-not-downloaded');
  }
}
