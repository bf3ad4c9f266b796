<!-- Draws a figure that stands beside it in words. -->
<script lang="ts">
let { share }: { share: number } = $props();
</script>

<div aria-hidden="true"><div style:width="{100 * share}%"></div></div>

<style>
div {
  height: 0.5rem;
  border-radius: 1rem;
  background: var(--sunken);
  forced-color-adjust: none;

  div {
    background: var(--accent);
  }
}
</style>
