<!-- Steps through a long list a page at a time, so that thousands of rows are never drawn. -->
<script lang="ts">
import ChevronLeft from '@lucide/svelte/icons/chevron-left';
import ChevronRight from '@lucide/svelte/icons/chevron-right';
import { t } from '../text/words.ts';

interface Props {
  label: string;
  /** From 1. */
  page: number;
  pages: number;
  onturn: (page: number) => void;
}

let { label, page, pages, onturn }: Props = $props();
</script>

{#if pages > 1}
  <nav aria-label={label}>
    <button
      type="button"
      class="button icon"
      aria-label={t('app-previous-page')}
      aria-disabled={page === 1}
      onclick={() => page > 1 && onturn(page - 1)}
    >
      <ChevronLeft size={20} />
    </button>
    <span class="muted" aria-live="polite">{t('app-page', { page, pages })}</span>
    <button
      type="button"
      class="button icon"
      aria-label={t('app-next-page')}
      aria-disabled={page === pages}
      onclick={() => page < pages && onturn(page + 1)}
    >
      <ChevronRight size={20} />
    </button>
  </nav>
{/if}

<style>
nav {
  display: flex;
  gap: 1rem;
  align-items: center;
  justify-content: center;
  font-size: 0.875rem;
  font-variant-numeric: tabular-nums;
}
</style>
