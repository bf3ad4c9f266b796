<script lang="ts">
import Check from '@lucide/svelte/icons/check';
import { t } from '../../../text/words.ts';
import Miniature from '../../../ui/Miniature.svelte';

interface Props {
  href: string;
  discs: string;
  title: string;
  detail: string;
  solved: boolean;
  /** How far the player has got, short of solving it. */
  begun?: string;
  /** Of its heading. */
  level?: 2 | 3;
}

let { href, discs, title, detail, solved, begun, level = 2 }: Props = $props();
</script>

<a class="card" {href}>
  <Miniature {discs} />
  <div>
    <svelte:element this={`h${level}`} class="title">{title}</svelte:element>
    <p class="muted">{detail}</p>
    {#if solved}
      <p class="solved"><Check size={16} strokeWidth={3} />{t('learn-solved')}</p>
    {:else if begun}
      <p class="begun">{begun}</p>
    {/if}
  </div>
</a>

<style>
a {
  display: flex;
  gap: 1rem;
  align-items: center;
  padding: 0.75rem;
  box-shadow: var(--shadow);
  color: inherit;
  text-decoration: none;

  &:hover {
    border-color: var(--accent);
  }
}

.title {
  margin-bottom: 0.125rem;
  font: 600 1.1875rem / 1.2 var(--font-display);
}

p {
  font-size: 0.9375rem;
  line-height: 1.35;
}

.begun {
  font-weight: 650;
}

.solved {
  display: flex;
  gap: 0.25rem;
  align-items: center;
  color: var(--good);
  font-weight: 650;
}
</style>
