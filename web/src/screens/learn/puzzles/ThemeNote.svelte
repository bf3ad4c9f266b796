<!-- What a theme is about, with the ways to read more and to practise it. -->
<script lang="ts">
import { openDialog } from '../../../state/dialogs.svelte.ts';
import { message } from '../../../text/message.ts';
import { t } from '../../../text/words.ts';
import TermLink from '../../../ui/coach/TermLink.svelte';
import Words from '../../../ui/Words.svelte';
import { addressOf } from './address.ts';
import { lessonOf, type Theme, termOf } from './themes.ts';

/** On the theme's own page, its name is no link. */
let { theme, isHere = false }: { theme: Theme; isHere?: boolean } = $props();

const term = $derived(termOf(theme));
const lesson = $derived(lessonOf(theme));
</script>

<p>
  <Words of={message(`puzzles-idea-${theme}`)}>
    {#snippet tagged(text, tag)}
      {#if tag === 'term' && term}
        <TermLink {term} onterm={() => openDialog('glossary', { term })}>{text}</TermLink>
      {:else if isHere}
        <strong>{text}</strong>
      {:else}
        <a class="name" href={addressOf(undefined, theme)}>{text}</a>
      {/if}
    {/snippet}
  </Words>
  {#if lesson}
    <a href="#/lessons/{lesson}">{t('puzzles-lesson', { name: t(`lessons-name-${lesson}`) })}</a>
  {/if}
</p>

<style>
.name {
  font-weight: 650;
}
</style>
