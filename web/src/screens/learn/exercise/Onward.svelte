<!-- A way onward: a link if it has an address, or else a button. -->
<script lang="ts">
import type { Snippet } from 'svelte';
import type { Action } from './task.ts';

let { action, look, children }: { action: Action; look: string; children?: Snippet } = $props();

let element = $state<HTMLElement>();

export const focus = (options?: FocusOptions) => element?.focus(options);
</script>

{#if 'href' in action}
  <a class="button {look}" href={action.href} bind:this={element}
    >{action.label}{@render children?.()}</a
  >
{:else}
  <button type="button" class="button {look}" onclick={action.onclick} bind:this={element}>
    {action.label}{@render children?.()}
  </button>
{/if}
