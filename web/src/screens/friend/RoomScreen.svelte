<!-- `#/room/ID` is a live room: its invitation, and then its games. -->
<script lang="ts">
import type { ScreenProps } from '../../state/router.svelte.ts';
import RoomVisit from './RoomVisit.svelte';

let { path }: ScreenProps = $props();

// The full stop of a message may have stuck to the link.
const id = $derived(/^[\w-]*/.exec(path[0] ?? '')?.[0] ?? '');
</script>

{#key id}
  <RoomVisit {id} />
{/key}
