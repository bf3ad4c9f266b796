<!-- A room's link, to send or to scan. -->
<script lang="ts">
import { encode } from 'uqr';
import { isServedLocally, linkAt } from '../../lib/own-address.ts';
import { roomAddress } from '../../model/friend-game.ts';
import { t } from '../../text/words.ts';
import LinkOut from './LinkOut.svelte';

let { room, label }: { room: string; label: string } = $props();

const url = $derived(linkAt(roomAddress(room)));
const { data, size } = $derived(encode(url, { ecc: 'M', border: 4 }));
const modules = $derived(
  data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
);
</script>

<LinkOut {label} {url} />
{#if isServedLocally()}
  <p class="muted">{t('friend-local')}</p>
{/if}
<svg role="img" aria-label={t('friend-qr')} viewBox="0 0 {size} {size}">
  <path d={modules} />
</svg>

<style>
p {
  font-size: 0.875rem;
}

/* Dark on light in either theme, which is what every camera reads. */
svg {
  justify-self: center;
  width: clamp(10rem, 36dvh, 15rem);
  border-radius: var(--radius);
  background: #fff;
  fill: #111;
  shape-rendering: crispEdges;
  forced-color-adjust: none;
}
</style>
