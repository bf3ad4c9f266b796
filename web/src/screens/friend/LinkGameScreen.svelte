<!-- `#/friend?…` is a link of a game by link, and `#/friend/KEY` that game as it is kept here. -->
<script lang="ts">
import type { ScreenProps } from '../../state/router.svelte.ts';
import LinkArrival from './LinkArrival.svelte';

let { path, query }: ScreenProps = $props();
</script>

{#key query}
  <LinkArrival {path} {query} />
{/key}
