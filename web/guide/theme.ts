/** The guide takes the theme that was chosen in the game. */

import { readItem } from '../src/lib/web-storage.ts';

document.documentElement.dataset.theme = Object(
  readItem('localStorage', 'outflank.settings'),
).theme;
