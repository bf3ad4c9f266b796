/** What a game with a clock adds to the play screen, as one download. */

import { yourColor } from '../../model/seats.ts';
import { GameClock } from '../../state/game-clock.svelte.ts';
import { session } from '../../state/session.svelte.ts';
import { t } from '../../text/words.ts';

export { default as Face } from '../../ui/clock/ClockFace.svelte';
export { default as PauseTool } from './PauseTool.svelte';
export { default as Timekeeper } from './Timekeeper.svelte';

export const clock = new GameClock(session);

export const tellPause = () => ({ headline: t('clock-paused'), detail: t('clock-paused-detail') });

export const tellStart = () => t('clock-start', { you: yourColor(session.saved.seats) ?? 'both' });
