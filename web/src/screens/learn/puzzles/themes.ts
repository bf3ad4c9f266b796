import type { Term } from '../../../model/glossary.ts';
import { lessonFor } from '../lessons/causes.ts';

interface About {
  /** Its entry in the glossary. */
  term?: Term;
  /** The kinds of the coach's reasons that it gathers. The first one picks its lesson. */
  causes: string[];
  /** For a theme that only the puzzle file gives: a kind whose lesson suits it. */
  like?: string;
}

/** Ideas in the answer's line. An endgame has one only if the puzzle file says so. */
const IDEAS = {
  corner: { term: 'corner', causes: ['misses_corner'] },
  sacrifice: { term: 'sacrifice', causes: [], like: 'misses_edge_attack' },
  patience: { term: 'waiting-corner', causes: ['corner_can_wait'] },
  parity: { term: 'parity', causes: ['loses_region'] },
  skip: { term: 'skip', causes: ['misses_skip'] },
  wedge: { term: 'wedge', causes: ['misses_wedge'] },
  quiet: { term: 'frontier', causes: [], like: 'opens_frontier' },
  counting: { causes: [], like: 'miscount' },
} satisfies Record<string, About>;

const ABOUT = {
  ...IDEAS,
  guard: { term: 'corner', causes: ['gives_corner', 'late_corner', 'early_corner'] },
  'x-squares': { term: 'x-square', causes: ['x_square', 'c_square'] },
  mobility: {
    term: 'mobility',
    causes: [
      'few_moves',
      'many_replies',
      'safe_replies',
      'many_moves_later',
      'closes_moves',
      'opens_moves',
      'allows_skip',
      'wiped_out',
    ],
  },
  frontier: {
    term: 'quiet',
    causes: ['opens_frontier', 'long_frontier', 'breaks_wall', 'builds_wall'],
  },
  tempo: {
    term: 'tempo',
    causes: [
      'loses_tempo',
      'loses_edge_tempo',
      'wrong_order',
      'shared_square',
      'spends_reserve',
      'forces_skip',
    ],
  },
  access: { term: 'access', causes: ['gives_access', 'loses_access', 'misses_flip'] },
  poison: {
    term: 'poison',
    causes: ['poisoned_flip', 'misses_poison', 'poisons_own_move', 'free_reply'],
  },
  edges: {
    term: 'unbalanced',
    causes: ['unbalanced_edge', 'allows_edge_attack', 'misses_edge_attack', 'allows_wedge'],
  },
  diagonal: { term: 'diagonal', causes: ['misses_diagonal', 'gives_diagonal'] },
  stable: { term: 'stable', causes: ['misses_stable_discs', 'gives_stable_discs'] },
} satisfies Record<string, About>;

export type Theme = keyof typeof ABOUT;
export const THEMES = Object.keys(ABOUT) as Theme[];

const about = (theme: Theme): About => ABOUT[theme];

export const themeOfCause = (kind: string) =>
  THEMES.find((theme) => about(theme).causes.includes(kind));

/** A midgame is told by its causes first, and an endgame by the ideas in its proof. */
export function themesOf(ideas: Theme[], causes: string[], isMidgame: boolean): Theme[] {
  const caused = causes.flatMap((kind) => themeOfCause(kind) ?? []);
  const all = isMidgame
    ? [...caused, ...ideas]
    : [...ideas, ...caused.filter((theme) => !(theme in IDEAS))];
  return [...new Set(all)];
}

export const termOf = (theme: Theme) => about(theme).term;

export const lessonOf = (theme: Theme) =>
  lessonFor(about(theme).like ?? about(theme).causes[0] ?? '');
