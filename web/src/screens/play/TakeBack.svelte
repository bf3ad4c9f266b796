<!-- The two answers to the coach's objection. -->
<script lang="ts">
import { t } from '../../text/words.ts';
import { focusHome } from '../../ui/focus.ts';

let { ontakeback, onplayon }: { ontakeback: () => void; onplayon: () => void } = $props();

const answering = (answer: () => void) => () => {
  answer();
  focusHome();
};
</script>

<div>
  <button
    type="button"
    class="button primary small"
    onclick={answering(ontakeback)}
    {@attach (button) => {
      if (!document.querySelector(':modal')) button.focus({ preventScroll: true });
    }}
  >
    {t('review-take-back')}
  </button>
  <button type="button" class="button small" onclick={answering(onplayon)}>
    {t('review-let-stand')}
  </button>
</div>

<style>
/* In view even where the words run past the end of a small screen. */
div {
  position: sticky;
  bottom: 0;
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.5rem;
  padding-block: 0.25rem;
  background: var(--page);
}
</style>
