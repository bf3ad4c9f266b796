<script lang="ts">
import type { Milestone } from '../../../model/progress.ts';
import { tutorial } from '../../../state/tutorial.svelte.ts';
import { message } from '../../../text/message.ts';
import { t } from '../../../text/words.ts';
import Demonstration from '../exercise/Demonstration.svelte';
import Exercise from '../exercise/Exercise.svelte';
import { LEAD, PARTS, TASKS } from './script.ts';

let at = $state(0);

const part = $derived(PARTS[at] ?? 'end');
const task = $derived(TASKS[part]);
const isLast = $derived(at === PARTS.length - 1);
const frame = $derived({
  title: t(`tutorial-name-${part}`),
  back: { href: '#/', label: t('tutorial-leave') },
  next: isLast
    ? { href: '#/', label: t('tutorial-play') }
    : { onclick: () => at++, label: t('learn-continue') },
});

function onmilestone(milestone: Milestone) {
  if (isLast && milestone !== 'slipped') tutorial.finish();
}
</script>

{#snippet notes(solved = false)}
  {#if isLast && solved}
    <a class="button" href="#/lessons/corners">{t('tutorial-first-lesson')}</a>
  {:else}
    <label>
      {t('tutorial-progress', { part: at + 1, count: PARTS.length })}
      <progress value={at + (solved ? 1 : 0)} max={PARTS.length}></progress>
    </label>
  {/if}
{/snippet}

{#key part}
  {#if task}
    <Exercise {...frame} {task} forReading showLegal {onmilestone} children={notes} />
  {:else}
    <Demonstration
      {...frame}
      start={LEAD.start}
      steps={LEAD.steps.map((step, index) => ({
        ...step,
        text: message(`tutorial-lead-${index + 1}`),
      }))}
    >
      {@render notes()}
    </Demonstration>
  {/if}
{/key}

<style>
label {
  display: flex;
  gap: 0.75rem;
  align-items: center;
  white-space: nowrap;
}

progress {
  flex: 1;
  min-width: 0;
  accent-color: var(--accent);
}
</style>
