<script lang="ts">
import type { Component, Snippet } from 'svelte';

interface Props {
  href: string;
  title: string;
  icon: Component<{ size: number }>;
  children: Snippet;
}

let { href, title, icon: Icon, children }: Props = $props();
</script>

<li>
  <a class="card" {href}>
    <span><Icon size={22} /></span>
    <div>
      <h2>{title}</h2>
      <p class="muted">{@render children()}</p>
    </div>
  </a>
</li>

<style>
li {
  display: grid;
}

a {
  display: flex;
  gap: 0.875rem;
  align-items: center;
  padding: 0.75rem 0.875rem;
  color: inherit;
  text-decoration: none;

  &:hover {
    border-color: var(--accent);
  }
}

span {
  display: grid;
  padding: 0.625rem;
  border-radius: 50%;
  background: var(--accent-soft);
  color: var(--accent);
}

h2 {
  font-size: 1.125rem;
}

p {
  font-size: 0.9375rem;
  line-height: 1.35;
}
</style>
