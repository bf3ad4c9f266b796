/** The kinds of the coach's reasons that each lesson helps with. */
const CAUSES: Record<string, string[]> = {
  corners: ['misses_corner'],
  'x-and-c-squares': ['gives_corner', 'late_corner', 'early_corner', 'x_square', 'c_square'],
  'stable-discs': ['gives_stable_discs', 'misses_stable_discs'],
  'fewer-discs': [
    'few_moves',
    'many_replies',
    'safe_replies',
    'many_moves_later',
    'allows_skip',
    'misses_skip',
    'closes_moves',
  ],
  mobility: ['opens_frontier', 'long_frontier', 'opens_moves', 'poisoned_flip'],
  walls: ['breaks_wall', 'builds_wall'],
  access: [
    'gives_access',
    'loses_access',
    'misses_flip',
    'misses_poison',
    'poisons_own_move',
    'free_reply',
    'shared_square',
    'wrong_order',
  ],
  tempo: ['loses_tempo', 'loses_edge_tempo', 'corner_can_wait', 'spends_reserve'],
  wedges: ['allows_wedge', 'misses_wedge'],
  'unbalanced-edges': ['unbalanced_edge', 'allows_edge_attack', 'misses_edge_attack'],
  diagonals: ['gives_diagonal', 'misses_diagonal'],
  counting: ['miscount'],
  parity: ['loses_region', 'forces_skip'],
};

/** The id of the lesson on a kind of reason. A wipe-out has none: keeping few discs invites it. */
export const lessonFor = (kind: string) =>
  Object.keys(CAUSES).find((lesson) => CAUSES[lesson]?.includes(kind));
