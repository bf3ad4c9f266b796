<script lang="ts">
import type { Component } from 'svelte';

interface Props {
  icon: Component<{ size: number }>;
  label: string;
  /** The id of what it acts on, where a list has many such buttons. */
  describedBy?: string;
  /** Tells apart things that read alike, for the guard against double taps. */
  meaning?: string;
  onclick: () => void;
}

let { icon: Icon, label, describedBy, meaning, onclick }: Props = $props();
</script>

<button
  type="button"
  class="button small quiet icon"
  aria-label={label}
  title={label}
  aria-describedby={describedBy}
  data-meaning={meaning}
  {onclick}
>
  <Icon size={17} />
</button>

<style>
button {
  position: relative;
  color: var(--muted);
}
</style>
