<script lang="ts">
import { messageOf } from '../text/message.ts';
import { t } from '../text/words.ts';

let { error }: { error: unknown } = $props();
</script>

<div class="sheet" role="alert">
  <h1>{t('app-failed')}</h1>
  <p class="muted">{t('app-failed-cause', { cause: messageOf(error) })}</p>
  <p>
    <button type="button" class="button primary" onclick={() => location.reload()}>
      {t('game-reload')}
    </button>
  </p>
</div>
