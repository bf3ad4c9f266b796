<!-- One entry of the glossary, over whatever was being read, or the list of all. -->
<script lang="ts">
import { onMount, tick } from 'svelte';
import { type Term, termName } from '../../model/glossary.ts';
import { t } from '../../text/words.ts';
import GlossaryPage from '../../ui/coach/GlossaryPage.svelte';
import Dialog from '../../ui/Dialog.svelte';

let { term: asked, onclose }: { term?: Term; onclose: () => void } = $props();

/** The entries that links have led through, the one on show last. Undefined is the list. */
let trail = $derived([asked]);
let page = $state<HTMLElement>();

const term = $derived(trail.at(-1));
const earlier = $derived(trail.at(-2));

/** Focus alone would scroll the title out of a low window. */
function startReading() {
  page?.focus({ preventScroll: true });
  page?.closest('dialog')?.querySelector('h2')?.scrollIntoView({ block: 'end' });
}

async function turnTo(next: typeof trail) {
  trail = next;
  await tick();
  startReading();
}

const follow = (next?: Term) => turnTo([...trail, next]);

// The entry is read from its start, not from its first link.
onMount(startReading);
</script>

<Dialog title={term ? termName(term) : t('app-glossary')} {onclose}>
  {#key term}
    <article class="stack" tabindex="-1" bind:this={page}>
      <GlossaryPage {term} onterm={follow} />
      {#if term}
        <div class="row">
          {#if earlier}
            <button type="button" class="link" onclick={() => turnTo(trail.slice(0, -1))}>
              {t('glossary-back', { name: termName(earlier) })}
            </button>
          {/if}
          <button type="button" class="link all" onclick={() => follow()}>
            {t('glossary-all-terms')}
          </button>
        </div>
      {/if}
    </article>
  {/key}
</Dialog>

<style>
article {
  margin-top: -0.5rem;
  font-size: 0.9375rem;
  line-height: 1.4;
}

.link {
  min-height: 2rem;
  font-size: 0.875rem;
  text-align: start;
}

.all {
  margin-left: auto;
}
</style>
