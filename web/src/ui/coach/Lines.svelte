<!-- The evidence for an explanation: its lines, what happens at the step on show, and the key. -->
<script lang="ts">
import { colorName } from '../../model/names.ts';
import { message } from '../../text/message.ts';
import { t } from '../../text/words.ts';
import LineRow from './LineRow.svelte';
import MarkKey from './MarkKey.svelte';
import type { Reading } from './reading.svelte.ts';
import Sentences from './Sentences.svelte';

interface Props {
  reading: Reading;
  /** Whether the move was played in the game, rather than asked about. */
  wasPlayed?: boolean;
}

let { reading, wasPlayed = false }: Props = $props();

const { step } = $derived(reading);
</script>

<div class="lines">
  <LineRow {reading} line="line" name={t(wasPlayed ? 'review-line-played' : 'review-line-asked')} />
  {#if reading.explanation.bestLine.length > 0}
    <LineRow {reading} line="bestLine" name={t('review-line-better')} />
  {/if}
  <div class="note" aria-live="polite">
    {#if step}
      <Sentences
        of={[
          step.note ??
            message('review-line-step', {
              name: colorName(step.color),
              square: step.square,
              flips: step.flipped.length,
            }),
        ]}
      />
    {/if}
  </div>
  <MarkKey marks={reading.marks} />
</div>

<style>
.lines {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.25rem;
}

.note {
  font-size: 0.875rem;
  line-height: 1.3;

  :global(p) {
    padding-block: 0.125rem;
  }
}
</style>
