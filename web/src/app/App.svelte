<script lang="ts">
import { untrack } from 'svelte';
import { currentAddress } from '../state/router.svelte.ts';
import Failure from '../ui/Failure.svelte';
import Dialogs from './Dialogs.svelte';
import Header from './Header.svelte';
import Inlet from './Inlet.svelte';
import NoticeTray from './NoticeTray.svelte';
import { contentOf, routes } from './routes.ts';

const address = $derived(currentAddress());
const screen = $derived(routes.get(address.screen));

let main: HTMLElement;
let previous = untrack(() => screen);

// Without a page load, nothing else tells a screen reader that the screen has changed.
$effect(() => {
  if (screen !== previous) {
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  previous = screen;
});
</script>

<svelte:head>
  <title>
    {address.screen === 'play'
      ? 'Outflank: play Reversi'
      : `${screen?.title ?? 'Not found'} · Outflank`}
  </title>
</svelte:head>

{#snippet failure(error: unknown)}
  <Failure {error} />
{/snippet}

<Header current={address.screen} />

<main tabindex="-1" aria-label={screen?.title} bind:this={main}>
  {#if screen}
    {#await contentOf(screen) then Content}
      <svelte:boundary failed={failure}>
        <Content path={address.path} query={address.query} />
      </svelte:boundary>
    {:catch error}
      {@render failure(error)}
    {/await}
  {:else}
    <div class="sheet">
      <h1>There is no such page</h1>
      <p><a href="#/">Back to the board</a></p>
    </div>
  {/if}
</main>

<Dialogs />
<Inlet />
<NoticeTray />
