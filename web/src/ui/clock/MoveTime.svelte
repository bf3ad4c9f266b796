<!-- What a move took, for a list of moves. -->
<script lang="ts">
import { durationText } from '../../model/clock.ts';

let { time = null }: { time?: number | null } = $props();
</script>

{#if time !== null}
  <span>{durationText(time)}</span>
{/if}

<style>
span {
  align-self: center;
  margin-left: 0.25rem;
  color: var(--muted);
  font-size: 0.75rem;
  font-weight: 400;
  font-variant-numeric: tabular-nums;
}
</style>
