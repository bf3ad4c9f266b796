<!-- A puzzle or a lesson on a live board. Give it a new `{#key}` for each task. -->
<script lang="ts">
import ArrowLeft from '@lucide/svelte/icons/arrow-left';
import ArrowRight from '@lucide/svelte/icons/arrow-right';
import Check from '@lucide/svelte/icons/check';
import X from '@lucide/svelte/icons/x';
import { onDestroy, onMount, type Snippet, tick, untrack } from 'svelte';
import { colorName } from '../../../model/names.ts';
import type { Milestone } from '../../../model/progress.ts';
import { describe, type Square } from '../../../model/rules.ts';
import { settings } from '../../../state/settings.svelte.ts';
import { t } from '../../../text/words.ts';
import BoardLayout from '../../../ui/BoardLayout.svelte';
import Board from '../../../ui/board/Board.svelte';
import { whyNot } from '../../../ui/board/refusal.ts';
import MarkKey from '../../../ui/coach/MarkKey.svelte';
import Sentences from '../../../ui/coach/Sentences.svelte';
import DiscIcon from '../../../ui/DiscIcon.svelte';
import { Attempt } from './attempt.svelte.ts';
import Onward from './Onward.svelte';
import type { Action, Link, Task } from './task.ts';

interface Props {
  task: Task;
  title: string;
  back: Link;
  next: Action;
  /** The way out before it is solved. Left out, “Not now” does what `next` does. */
  skip?: Action;
  onmilestone: (milestone: Milestone) => void;
  /** Told whether the task is solved, since some things would give it away before. */
  children?: Snippet<[boolean]>;
}

let { task, title, back, next, skip, onmilestone, children }: Props = $props();

const attempt = untrack(() => new Attempt(task, onmilestone));
onDestroy(() => attempt.stop());

const view = $derived(describe(attempt.position));
const phase = $derived(attempt.phase);

let titleElement: HTMLElement;
let grid: Board;
let onward = $state<{ focus(options?: FocusOptions): void }>();
let refusal = $state('');

// The link that led here is gone, and the focus with it.
onMount(() => titleElement.focus({ preventScroll: true }));

$effect(() => {
  if (phase === 'wrong' || phase === 'solved') onward?.focus({ preventScroll: true });
});

function play(square: Square) {
  refusal = '';
  attempt.play(square);
}

function refuse(square: Square) {
  if (phase === 'choosing') refusal = whyNot(view.position, square);
}

async function backToBoard(change: () => unknown) {
  refusal = '';
  change();
  await tick();
  grid.focus();
}

function step() {
  attempt.step();
  if (!attempt.sequel.length) onward?.focus();
}
</script>

<BoardLayout>
  {#snippet heading()}
    <div class="title">
      <a class="button quiet icon" href={back.href} aria-label={back.label}
        ><ArrowLeft size={20} /></a
      >
      <h1 tabindex="-1" bind:this={titleElement}>{title}</h1>
      <p class="count">
        {#each ['black', 'white'] as const as color (color)}
          <span>
            <DiscIcon {color} /><span class="visually-hidden">{colorName(color)}</span>
            {view[color].discs}
          </span>
        {/each}
      </p>
    </div>
  {/snippet}

  {#snippet board()}
    <Board
      bind:this={grid}
      discs={view.position}
      turn={view.turn}
      legal={phase === 'choosing' ? view.legal : []}
      showLegal={settings.showLegal}
      turned={settings.turned}
      last={attempt.turns.at(-1)}
      marks={attempt.marks}
      onplay={play}
      onother={refuse}
    />
  {/snippet}

  <div class={['card', 'remark', phase]} role="status">
    <strong>
      {#if phase === 'solved'}
        <Check size={18} strokeWidth={3} />{t('learn-solved')}
      {:else if phase === 'wrong'}
        <X size={18} strokeWidth={3} />{t('learn-wrong')}
      {:else}
        <DiscIcon color={attempt.player} />{t('learn-you-are', { color: attempt.player })}
      {/if}
    </strong>
    {#if refusal}
      <p>{refusal}</p>
    {/if}
    <Sentences of={attempt.text} />
  </div>

  <div class="actions">
    {#if phase === 'solved'}
      <Onward action={next} look="primary" bind:this={onward}><ArrowRight size={18} /></Onward>
      {#if attempt.sequel.length}
        <button type="button" class="button" onclick={step}>{t('learn-see-next')}</button>
      {:else}
        <button type="button" class="button" onclick={() => backToBoard(() => attempt.restart())}>
          {t('learn-start-again')}
        </button>
      {/if}
    {:else if phase === 'wrong'}
      <button
        type="button"
        class="button primary"
        bind:this={onward}
        onclick={() => backToBoard(() => attempt.retry())}
      >
        {t('learn-try-again')}
      </button>
      {#if attempt.sequel.length}
        <button type="button" class="button" onclick={step}>{t('learn-see-next')}</button>
      {/if}
    {:else}
      <button
        type="button"
        class="button"
        disabled={phase === 'waiting'}
        onclick={() => backToBoard(() => attempt.reveal())}
      >
        {t('learn-show-answer')}
      </button>
      <Onward action={skip ?? { ...next, label: t('learn-not-now') }} look="quiet" />
    {/if}
  </div>

  <MarkKey marks={attempt.explained} />

  <div class="notes">{@render children?.(phase === 'solved')}</div>
</BoardLayout>

<style>
.title {
  display: flex;
  gap: 0.25rem;
  align-items: center;
}

h1 {
  flex: 1;
  font-size: clamp(1.125rem, 4.8vw, 1.375rem);
}

.count {
  display: flex;
  gap: 0.75rem;
  padding-right: 0.25rem;
  font-weight: 650;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

.remark {
  flex: none;
  min-height: 5.75rem;
  padding: 0.625rem 0.875rem;
}

strong {
  display: flex;
  gap: 0.4rem;
  align-items: center;
}

.solved {
  border-color: var(--good);

  strong {
    color: var(--good);
  }
}

.wrong {
  border-color: var(--bad);

  strong {
    color: var(--bad);
  }
}

.actions {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem;

  > :global(*) {
    padding-inline: 0.625rem;
  }

  > :global(:first-child) {
    flex: 1;
  }
}

.notes {
  display: grid;
  gap: 0.625rem;
  padding: 0.375rem 0.25rem 0.75rem;
  color: var(--muted);
  font-size: 0.9375rem;
}

/* A phone on its side leaves the panel little room. */
@media (max-height: 32rem) {
  h1 {
    font-size: 1rem;
  }

  .count {
    gap: 0.375rem;
  }

  .remark,
  .actions > :global(*) {
    font-size: 0.875rem;
  }
}
</style>
