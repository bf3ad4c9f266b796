<script lang="ts">
import { type Grade, isError } from '../../model/verdict.ts';
import { t } from '../../text/words.ts';

let { grade }: { grade: Grade } = $props();

/** Each grade has a sign as well as a colour. */
const SIGNS = { forced: '–', best: '★', good: '✓', inaccuracy: '?!', mistake: '?', blunder: '??' };
</script>

<span
  class={[grade, { filled: isError(grade) }]}
  role="img"
  aria-label={t('review-grade', { grade })}
  data-sign={SIGNS[grade]}
></span>

<style>
span {
  display: inline-grid;
  flex: none;
  place-content: center;
  width: 1.0625rem;
  height: 1.0625rem;
  border-radius: 50%;
  color: var(--tone, var(--muted));
  font-size: 0.6875rem;
  font-weight: 800;
  line-height: 1;
  letter-spacing: -0.06em;
}

span::before {
  content: attr(data-sign);
}

.best,
.good {
  --tone: var(--good);
}

.inaccuracy {
  --tone: var(--warn);
}

.mistake {
  --tone: var(--poor);
}

.blunder {
  --tone: var(--bad);
}

.filled {
  background: var(--tone);
  color: var(--surface);
}
</style>
