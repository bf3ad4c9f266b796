import { progressIn } from '../../../state/progress.svelte.ts';

export const progress = progressIn.lessons;
