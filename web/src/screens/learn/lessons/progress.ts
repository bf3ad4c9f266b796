import { Progress } from '../../../state/progress.svelte.ts';

export const progress = new Progress('lessons');
