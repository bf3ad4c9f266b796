<script lang="ts">
import { currentAddress } from '../state/router.svelte.ts';
import { t } from '../text/words.ts';
import Failure from '../ui/Failure.svelte';
import Dialogs from './Dialogs.svelte';
import Header from './Header.svelte';
import Inlet from './Inlet.svelte';
import NoticeTray from './NoticeTray.svelte';
import { contentOf, routes } from './routes.ts';

const address = $derived(currentAddress());
const screen = $derived(routes.get(address.screen));
const title = $derived(t(screen?.title ?? 'app-not-found'));

let main: HTMLElement;

// Without a page load, nothing else tells a screen reader that the screen has changed.
$effect(() => {
  void screen;
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
});
</script>

<svelte:head>
  <title>
    {address.screen === 'play' ? t('app-title-play') : t('app-title', { screen: title })}
  </title>
</svelte:head>

{#snippet failure(error: unknown)}
  <Failure {error} />
{/snippet}

<Header current={address.screen} />

<main tabindex="-1" aria-label={title} bind:this={main}>
  {#if screen}
    <!-- Without the key, the screen that is leaving would be handed the next one's address. -->
    {#key screen}
      {#await contentOf(screen) then Content}
        <svelte:boundary failed={failure}>
          <Content path={address.path} query={address.query} />
        </svelte:boundary>
      {:catch error}
        {@render failure(error)}
      {/await}
    {/key}
  {:else}
    <div class="sheet">
      <h1>{t('app-no-such-page')}</h1>
      <p>{t('app-maybe-cut')}</p>
      <p><a href="#/">{t('app-back-to-board')}</a></p>
    </div>
  {/if}
</main>

<Dialogs />
<Inlet />
<NoticeTray />
