<script lang="ts">
import ChevronDown from '@lucide/svelte/icons/chevron-down';
import type { Snippet } from 'svelte';
import { colorName, playerName } from '../model/names.ts';
import type { PositionView } from '../model/rules.ts';
import { computerColor, type Seats, yourColor } from '../model/seats.ts';
import type { Color } from '../model/squares.ts';
import { message } from '../text/message.ts';
import { phrasesOf, t } from '../text/words.ts';

interface Props {
  position: PositionView;
  seats: Seats;
  /** The side to pick out: the one to move, or the winner. */
  active: Color | null;
  thinking?: boolean;
  /** Makes the opponent's side a button. */
  onchange?: () => void;
  /** In place of the names that the seats give. */
  names?: Record<Color, string>;
  /** Under each name but a level's. */
  clock?: Snippet<[Color]>;
  /** In place of the colour under a name, or beside the name above a clock. */
  note?: Snippet<[Color]>;
}

let { position, seats, active, thinking = false, onchange, names, clock, note }: Props = $props();

const opponentColor = $derived(computerColor(seats) ?? 'white');
</script>

<section aria-label={t('board-score')}>
  {#each ['black', 'white'] as const as color (color)}
    {const timed = $derived(clock !== undefined && seats[color].kind !== 'level')}
    <div class={['player', color, { active: active === color }]}>
      <span class="count"
        >{#each phrasesOf(message('board-discs', { count: position[color].discs })) as {
          text,
          tag,
        }}
          <span class={{ 'visually-hidden': !tag }}>{text}</span>
        {/each}</span
      >
      <span class={['who', { timed }]}>
        <b><bdi>{names?.[color] ?? playerName(seats, color)}</bdi></b>
        {#if note}
          <small>{@render note(color)}</small>
        {/if}
        {#if timed}
          <span class="clock">{@render clock?.(color)}</span>
        {:else if thinking && active === color}
          <span class="thinking" aria-hidden="true"><i></i><i></i><i></i></span>
        {:else if !note && yourColor(seats)}
          <small>{colorName(color)}</small>
        {/if}
      </span>
      {#if onchange && color === opponentColor}
        <button
          type="button"
          aria-label={t('board-change-opponent')}
          title={t('board-change-opponent')}
          onclick={onchange}
        >
          <ChevronDown size={16} />
        </button>
      {/if}
    </div>
  {/each}
</section>

<style>
section {
  --disc: 2.25rem;
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.375rem;
  container-type: inline-size;
}

@media (min-height: 48rem), (min-width: 56rem) and (min-height: 32.01rem) {
  section {
    --disc: 2.875rem;
    --pad: 0.5rem;
  }
}

.player {
  position: relative;
  display: flex;
  gap: 0.5rem;
  align-items: center;
  padding: var(--pad, 0.1875rem);
  border: 1px solid var(--line);
  border-radius: 3rem;
  transition:
    background 0.3s,
    border-color 0.3s,
    box-shadow 0.3s;
}

.active {
  border-color: var(--accent);
  background: var(--surface);
  box-shadow:
    inset 0 0 0 1px var(--accent),
    var(--shadow);

  @media (forced-colors: active) {
    outline: 3px solid Highlight;
    outline-offset: -3px;
  }
}

.count {
  display: grid;
  flex: none;
  place-content: center;
  width: var(--disc);
  height: var(--disc);
  border-radius: 50%;
  background: var(--disc-black-face), var(--disc-black);
  box-shadow:
    0 0 0 1px #8a918a66,
    0 2px 3px #0003;
  color: var(--disc-white);
  font: 600 calc(var(--disc) * 0.48) / 1 var(--font-display);
  forced-color-adjust: none;
}

.white .count {
  background: var(--disc-white-face), var(--disc-white);
  color: var(--disc-black);
}

.who {
  display: grid;
  min-width: 0;
  padding-right: 0.375rem;
  line-height: 1.15;
  white-space: nowrap;
}

b,
small {
  overflow-x: clip;
  min-width: 0;
  text-overflow: ellipsis;
}

b {
  font-weight: 650;
}

.timed {
  grid-template-columns: minmax(0, auto) minmax(auto, 1fr);
  font-size: 0.8125rem;
}

.clock {
  display: grid;
  grid-column: 1 / -1;
}

small,
.thinking {
  height: 0.95rem;
  color: var(--muted);
  font-size: 0.8125rem;
}

.timed small {
  min-width: 0.875rem;
  padding-left: 0.25rem;
}

.thinking {
  display: flex;
  gap: 3px;
  align-items: center;
}

i {
  border: 2.5px solid;
  border-radius: 50%;
  animation: pulse 1.1s infinite ease-in-out;

  &:nth-child(2) {
    animation-delay: 0.15s;
  }

  &:nth-child(3) {
    animation-delay: 0.3s;
  }
}

button {
  position: absolute;
  inset: 0;
  display: grid;
  place-items: center end;
  width: 100%;
  padding: 0 0.625rem;
  border: 0;
  border-radius: inherit;
  background: none;
  color: var(--muted);
  cursor: pointer;
}

@container (max-width: 18rem) {
  .player {
    gap: 0.3rem;
    font-size: 0.8125rem;
  }

  button {
    padding: 0 0.2rem;
  }
}

@keyframes pulse {
  50% {
    opacity: 0.25;
  }
}
</style>
