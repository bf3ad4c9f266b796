<script lang="ts">
import { canCopyPictures, copyPicture } from '../../lib/clipboard.ts';
import type { FullGame } from '../../model/full-game.ts';
import { replay } from '../../model/rules.ts';
import { fileName } from '../../model/share-captions.ts';
import { settings } from '../../state/settings.svelte.ts';
import { messageOf } from '../../text/message.ts';
import { t } from '../../text/words.ts';
import { captionOf, drawPicture, HEIGHT, WIDTH } from './picture.ts';
import Ways from './Ways.svelte';

let { full }: { full: FullGame } = $props();

let numbered = $state(false);
let drawn = $state.raw<{ file: File; url: string }>();
let problem = $state('');

const view = $derived(replay(full.game));
const description = $derived(
  t(numbered ? 'share-picture-described-numbered' : 'share-picture-described', {
    black: view.now.black.discs,
    white: view.now.white.discs,
    caption: captionOf(view),
  }),
);

$effect(() => {
  const name = fileName(full.details, 'png');
  let isWanted = true;
  drawPicture(full, { numbered, turned: settings.turned }).then(
    (picture) => {
      const file = new File([picture], name, { type: picture.type });
      if (isWanted) drawn = { file, url: URL.createObjectURL(file) };
    },
    (error: unknown) => (problem = t('share-picture-failed', { cause: messageOf(error) })),
  );
  return () => {
    isWanted = false;
  };
});

$effect(() => {
  const url = drawn?.url;
  return () => url && URL.revokeObjectURL(url);
});
</script>

<div>
  {#if problem}
    <p class="problem" role="alert">{problem}</p>
  {:else}
    <span class="frame" style:aspect-ratio="{WIDTH} / {HEIGHT}">
      {#if drawn}
        <img src={drawn.url} alt={description}>
      {/if}
    </span>
  {/if}
  {#if view.turns.length > 0}
    <label class="check"
      ><input type="checkbox" bind:checked={numbered}> {t('share-picture-number')}</label
    >
  {/if}
</div>
{#if drawn}
  {const { file } = $derived(drawn)}
  <Ways
    copy={canCopyPictures() ? () => copyPicture(file) : undefined}
    notCopied={t('share-picture-not-copied')}
    {file}
    shared={{ files: [file] }}
  />
{/if}

<style>
div {
  display: grid;
  gap: 0.5rem;
  justify-items: center;
}

.frame {
  width: clamp(9rem, (100dvh - 21rem) * 0.85, 100%);
  overflow: hidden;
  border-radius: var(--radius);
  background: var(--board-frame);
}

img {
  display: block;
  width: 100%;
}
</style>
