<!-- A given opening cannot be told from its moves, so only the record or the player can say. -->
<script lang="ts">
import { t } from '../../text/words.ts';
import { onEnter } from './focus.ts';
import type { Reading } from './reading.svelte.ts';

interface Props {
  reading: Reading;
  /** What the record says, if there is just one. */
  recorded?: number;
  onenter?: () => void;
}

let { reading, recorded, onenter }: Props = $props();

const id = $props.id();
const MOST = 60;

function oninput({ currentTarget: { valueAsNumber } }: { currentTarget: HTMLInputElement }) {
  reading.given = Number.isNaN(valueAsNumber)
    ? null
    : Math.min(MOST, Math.max(0, Math.floor(valueAsNumber)));
}
</script>

<div>
  <span>
    <label for={id}>{t('import-given')}</label>
    <small id="{id}-help" class="muted">{t('import-given-help')}</small>
  </span>
  <input
    {id}
    type="number"
    class="field"
    inputmode="numeric"
    min="0"
    max={MOST}
    placeholder={String(recorded ?? '–')}
    aria-describedby="{id}-help"
    value={reading.given}
    {oninput}
    onkeydown={onEnter(onenter)}
  >
</div>

<style>
div {
  display: grid;
  grid-template-columns: 1fr 4.5rem;
  gap: 0.75rem;
  align-items: center;
  line-height: 1.3;
}

label {
  font-size: 0.9375rem;
  font-weight: 600;
}

small {
  display: block;
  font-size: 0.8125rem;
}
</style>
