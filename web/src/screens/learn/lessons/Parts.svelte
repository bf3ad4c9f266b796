<script lang="ts">
import Check from '@lucide/svelte/icons/check';
import { t } from '../../../text/words.ts';
import { addressOf, isSolved } from './course.ts';
import type { Lesson } from './lesson.ts';

let { lesson, current }: { lesson: Lesson; current: number } = $props();

const standingOf = (number: number) => (number === current ? 'step' : undefined);
</script>

<nav aria-label={t('lessons-parts')}>
  <a class="idea" href={addressOf(lesson)} aria-current={standingOf(0)}>{t('lessons-idea')}</a>
  {#each lesson.positions as position, at (position)}
    {const solved = $derived(isSolved(position))}
    <a
      class={{ solved }}
      href={addressOf(lesson, at + 1)}
      aria-current={standingOf(at + 1)}
      aria-label={t(solved ? 'lessons-position-solved' : 'lessons-position', { number: at + 1 })}
    >
      {#if solved}
        <Check size={16} strokeWidth={3} />
      {:else}
        {at + 1}
      {/if}
    </a>
  {/each}
</nav>

<style>
nav {
  display: flex;
  gap: 0.25rem;
}

a {
  display: grid;
  flex: 1;
  place-content: center;
  min-width: 1.5rem;
  height: 2.25rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  color: var(--muted);
  font-size: 0.875rem;
  font-weight: 600;
  text-decoration: none;
  white-space: nowrap;

  &:hover {
    border-color: var(--accent);
  }
}

.idea {
  padding-inline: 0.5rem;
  min-width: max-content;
}

[aria-current] {
  border: 2px solid var(--accent);
  background: var(--accent-soft);
  color: var(--text);
}

.solved {
  color: var(--good);
}
</style>
