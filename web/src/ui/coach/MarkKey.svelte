<script lang="ts">
import { t } from '../../text/words.ts';
import type { CoachMark } from '../../wasm/engine/outflank.js';
import SquareMark from '../board/SquareMark.svelte';
import { keyTo } from './marks.ts';

let { marks }: { marks: readonly CoachMark[] } = $props();

const entries = $derived(keyTo(marks));
</script>

{#if entries.length > 0}
  <ul class="muted" aria-label={t('review-key')}>
    {#each entries as { sample, text } (text)}
      <li>
        <span><SquareMark mark={sample} disc={null} /></span>{text}
      </li>
    {/each}
  </ul>
{/if}

<style>
ul {
  display: flex;
  flex-wrap: wrap;
  gap: 0.25rem 0.75rem;
  margin: 0;
  padding: 0;
  font-size: 0.8125rem;
  line-height: 1.2;
  list-style: none;
}

li {
  display: flex;
  gap: 0.375rem;
  align-items: center;
  text-align: start;
}

span {
  position: relative;
  flex: none;
  width: 1.5rem;
  height: 1.5rem;
  border: 1.5px solid transparent;
  border-radius: 0.25rem;
  background: var(--board-felt);
  isolation: isolate;
  forced-color-adjust: none;
}
</style>
