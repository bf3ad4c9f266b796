<script lang="ts">
import Menu from '@lucide/svelte/icons/menu';
import Plus from '@lucide/svelte/icons/plus';
import { openDialog } from '../state/dialogs.svelte.ts';
import { menu } from './routes.ts';

let { current }: { current: string } = $props();

let nav: HTMLElement;

const closeMenu = () => nav.togglePopover(false);
</script>

<header>
  <a class="brand" href="#/" aria-label="Outflank">
    <img src="icon.svg" alt="" width="28" height="28">
    <span>Outflank</span>
  </a>
  <nav id="menu" aria-label="Main" popover="auto" bind:this={nav}>
    {#each menu as { name, title } (name)}
      <a href="#/{name}" aria-current={name === current ? 'page' : undefined} onclick={closeMenu}
        >{title}</a
      >
    {/each}
    <button type="button" onclick={() => openDialog('import', {})}>Import</button>
    <a href="guide/">Guide</a>
    <button type="button" onclick={() => openDialog('settings', {})}>Settings</button>
  </nav>
  <button type="button" class="button small" onclick={() => openDialog('newGame', {})}>
    <Plus size={16} />New game
  </button>
  <button type="button" class="button quiet icon opener" aria-label="Menu" popovertarget="menu">
    <Menu size={22} />
  </button>
</header>

<style>
header {
  display: flex;
  gap: 0.25rem;
  align-items: center;
  width: min(100% - 1rem, max(var(--content-width), 54rem));
  height: var(--header-height);
  margin: 0 auto;
}

.brand {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  margin-right: auto;
  border-radius: var(--radius-small);
  color: inherit;
  font: 600 1.3125rem / 1 var(--font-display);
  letter-spacing: -0.015em;
  text-decoration: none;
}

nav {
  inset: var(--header-height) 0.5rem auto auto;
  min-width: 13rem;
  max-height: calc(100dvh - var(--header-height) - 0.5rem);
  padding: 0.375rem;
  border: 1px solid var(--line);
  border-radius: var(--radius-large);
  background: var(--surface);
  box-shadow: var(--shadow-raised);
  color: inherit;
}

nav > * {
  display: block;
  width: 100%;
  padding: 0.65rem 0.75rem;
  border: 0;
  border-radius: var(--radius);
  background: none;
  color: inherit;
  font-weight: 550;
  text-align: left;
  text-decoration: none;
  cursor: pointer;
}

nav > [aria-current] {
  text-decoration: underline 2px var(--accent);
  text-underline-offset: 0.5em;
}

@media (min-width: 56rem) and (min-height: 32.01rem) {
  nav {
    position: static;
    display: flex;
    margin: 0 0.25rem 0 0;
    overflow: visible;
    border: 0;
    background: none;
    box-shadow: none;
  }

  nav > * {
    width: auto;
    padding: 0.4rem 0.7rem;
    color: var(--muted);
    font-size: 0.9375rem;
  }

  nav > :is(:hover, [aria-current]) {
    color: var(--text);
  }

  .opener {
    display: none;
  }
}

@media (min-aspect-ratio: 11 / 10) and (max-height: 32rem) {
  header:has(~ :global(main .board-layout)) {
    width: var(--panel-width);
    margin-right: calc((100vw - var(--content-width)) / 2);

    @media (max-width: 40rem) {
      .brand span {
        display: none;
      }
    }
  }
}
</style>
