<script lang="ts">
import Trash from '@lucide/svelte/icons/trash-2';
import { t } from '../../text/words.ts';
import { bin } from './bin.svelte.ts';
</script>

{#if bin.count > 0}
  <a class="button small quiet" href="#/games/bin">
    <Trash size={16} />{t('library-bin-link', { count: bin.count })}
  </a>
{/if}

<style>
a.button.quiet {
  justify-self: center;
  color: var(--muted);
}
</style>
