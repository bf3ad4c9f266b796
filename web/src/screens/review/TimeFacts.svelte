<!-- A game's time control, and the time that each side used. -->
<script lang="ts">
import { dotted } from '../../model/caption.ts';
import { controlName, durationText, timeUsed } from '../../model/clock.ts';
import type { Details } from '../../model/full-game.ts';
import type { Turn } from '../../model/rules.ts';
import { t } from '../../text/words.ts';

let { details, turns }: { details: Details; turns: Turn[] } = $props();

const used = $derived(
  (['black', 'white'] as const).map((color) => {
    const time = timeUsed(details.times ?? [], turns, color);
    return time !== null && t('clock-used', { color, time: durationText(time) });
  }),
);
const control = $derived(
  details.clock && t('clock-of-game', { control: controlName(details.clock) }),
);
const text = $derived(dotted(control, ...used));
</script>

{#if text}
  <p class="muted">{text}</p>
{/if}

<style>
p {
  font-size: 0.8125rem;
}
</style>
