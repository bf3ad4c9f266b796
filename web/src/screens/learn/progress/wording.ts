import { t } from '../../../text/words.ts';

export const percent = (value: number) => t('progress-percent', { percent: Math.round(value) });
export const discs = (value: number) => value.toFixed(1);
