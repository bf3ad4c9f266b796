<!-- A link to a term of the glossary. A plain click is the caller's, to show it in place. -->
<script lang="ts">
import type { Snippet } from 'svelte';
import type { Term } from '../../model/glossary.ts';

interface Props {
  term: Term;
  onterm: (term: Term) => void;
  children: Snippet;
}

let { term, onterm, children }: Props = $props();

function onclick(event: MouseEvent) {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  onterm(term);
}
</script>

<a href="#/glossary/{term}" {onclick}>{@render children()}</a>

<style>
a {
  font-weight: 600;
  text-decoration-style: dotted;
}
</style>
