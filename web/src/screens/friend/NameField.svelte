<script lang="ts">
import { NAME_LENGTH } from '../../model/friend-game.ts';
import { t } from '../../text/words.ts';

let { value = $bindable(), compact = false }: { value: string; compact?: boolean } = $props();
</script>

<label>
  <span class={compact ? 'visually-hidden' : 'muted'}>{t('friend-name')}</span>
  <input
    class="field"
    autocomplete="nickname"
    maxlength={NAME_LENGTH}
    placeholder={compact ? t('friend-name') : undefined}
    bind:value
  >
</label>

<style>
label {
  display: grid;
  flex: 1;
  gap: 0.375rem;
  min-width: 0;
}

span {
  font-size: 0.875rem;
  font-weight: 600;
}
</style>
