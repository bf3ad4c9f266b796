<!-- A disc the size of the surrounding text. It is decoration: name the colour in words too. -->
<script lang="ts">
import type { Color } from '../model/squares.ts';

let { color }: { color: Color } = $props();
</script>

<span class={color}></span>

<style>
span {
  display: inline-block;
  flex: none;
  width: 0.8em;
  height: 0.8em;
  border-radius: 50%;
  background: var(--disc-black);
  box-shadow: 0 0 0 1px #858d86;
  forced-color-adjust: none;
}

.white {
  background: var(--disc-white);
}
</style>
