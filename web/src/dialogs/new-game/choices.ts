import { colorName } from '../../model/names.ts';

export const colorChoices = () =>
  (['black', 'white'] as const).map((value) => ({ value, label: colorName(value) }));
