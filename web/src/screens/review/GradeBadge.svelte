<script lang="ts">
import type { Grade } from '../../wasm/engine/outflank.js';
import { GRADES, isError } from './grades.ts';

let { grade }: { grade: Grade } = $props();
</script>

<span
  class={[GRADES[grade].tone, { filled: isError(grade) }]}
  role="img"
  aria-label={GRADES[grade].name}
  data-sign={GRADES[grade].sign}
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

.good {
  --tone: var(--good);
}

.warn {
  --tone: var(--warn);
}

.poor {
  --tone: var(--poor);
}

.bad {
  --tone: var(--bad);
}

.filled {
  background: var(--tone);
  color: var(--surface);
}
</style>
