<script lang="ts">
import { tellError } from '../text/words.ts';

let { error }: { error: unknown } = $props();
</script>

<div class="sheet" role="alert">
  <h1>Outflank could not load this</h1>
  <p class="muted">Your games are safe. The cause: {tellError(error)}</p>
  <p>
    <button type="button" class="button primary" onclick={() => location.reload()}>Reload</button>
  </p>
</div>
