<!-- Shown by whatever is waiting for the model, for as long as it is on its way. -->
<script lang="ts">
import { downloadedFraction } from '../services/engine/download.svelte.ts';
import { t } from '../text/words.ts';
</script>

{#if downloadedFraction() < 1}
  <progress aria-label={t('app-downloading')} value={downloadedFraction()}></progress>
{/if}
