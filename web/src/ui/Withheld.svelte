<!-- Says why the engine keeps quiet. -->
<script lang="ts">
import { addressOf, type FriendEntry } from '../model/friend-game.ts';
import { message } from '../text/message.ts';
import Words from './Words.svelte';

let { game }: { game: FriendEntry } = $props();
</script>

<p>
  <Words of={message('friend-withheld')}>
    {#snippet tagged(text)}
      <a href={addressOf(game.saved.venue)}>{text}</a>
    {/snippet}
  </Words>
</p>
