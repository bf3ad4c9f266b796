<script lang="ts">
import type { Snippet } from 'svelte';
import { t } from '../../text/words.ts';
import Sentences from '../../ui/coach/Sentences.svelte';
import type { Takeaway } from './overview.ts';

let { takeaway, children }: { takeaway: Takeaway; children?: Snippet } = $props();
</script>

<div class="takeaway">
  <p class="title">{t(takeaway.title)}</p>
  <Sentences of={[...takeaway.grounds, takeaway.text]} />
  <div class="row">
    {@render children?.()}
    <a href="#/lessons/{takeaway.lesson}"
      >{t('review-lesson', { name: t(`lessons-name-${takeaway.lesson}`) })}</a
    >
  </div>
</div>

<style>
.takeaway {
  display: grid;
  gap: 0.25rem;
  padding: 0.5rem 0.75rem;
  border-radius: var(--radius);
  background: var(--accent-soft);
}

.title {
  font-weight: 700;
}

.row {
  gap: 0.25rem 0.75rem;
  justify-content: space-between;
}

a {
  padding-block: 0.25rem;
  font-weight: 600;
}
</style>
