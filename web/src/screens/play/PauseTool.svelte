<script lang="ts">
import Pause from '@lucide/svelte/icons/pause';
import { tick } from 'svelte';
import type { GameClock } from '../../state/game-clock.svelte.ts';
import { t } from '../../text/words.ts';
import { focusHome } from '../../ui/focus.ts';
import Tool from '../../ui/Tool.svelte';

let { clock }: { clock: GameClock } = $props();

async function pause() {
  clock.pause();
  await tick();
  focusHome();
}
</script>

<Tool icon={Pause} label={t('clock-pause')} onclick={pause} />
