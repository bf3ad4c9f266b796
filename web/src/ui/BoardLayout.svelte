<!-- A board as large as the window allows, with a panel beside it or below it. -->
<script lang="ts">
import type { Snippet } from 'svelte';

interface Props {
  /** Above the board when upright, and atop the panel when sideways. About 4rem high. */
  heading: Snippet;
  board: Snippet;
  /** For a panel of prose: when upright, the board leaves it more room. */
  forReading?: boolean;
  /** With `forReading`: the board stays in view while the page scrolls. */
  pinned?: boolean;
  children: Snippet;
}

let { heading, board, forReading = false, pinned = false, children }: Props = $props();

// The header makes way for a board, and cannot see one by itself in an older Firefox.
$effect(() => {
  document.body.classList.add('with-board');
  return () => document.body.classList.remove('with-board');
});
</script>

<div class={['board-layout', { 'for-reading': forReading, pinned }]}>
  <div class="heading">{@render heading()}</div>
  <div class="board">{@render board()}</div>
  <div class="panel">{@render children()}</div>
</div>

<style>
.board-layout {
  display: grid;
  grid-template: "heading" auto "board" auto "panel" 1fr / minmax(0, max(var(--board-size), 19rem));
  gap: var(--gap);
  justify-content: center;
  min-height: calc(100dvh - var(--header-height));
  padding-bottom: 0.375rem;
}

.heading {
  grid-area: heading;
}

.board {
  position: relative;
  grid-area: board;
  justify-self: center;
  width: var(--board-size);
}

.panel {
  position: relative;
  display: flex;
  grid-area: panel;
  flex-direction: column;
  gap: var(--gap);
}

@media not all and (min-aspect-ratio: 11 / 10) {
  .for-reading {
    --words: 20.5rem;
    --board-size: max(14rem, min(100vw - 0.75rem, 100dvh - var(--words), 46rem));
    --gap: 0.375rem;
    display: flex;
    flex-direction: column;
    justify-content: start;
    width: min(100vw - 0.75rem, max(var(--board-size), 26rem));
    margin: 0 auto;

    @media (min-height: 50rem) {
      --words: 29rem;
    }

    .board {
      --shadow-raised: 0 0 transparent;
      width: 100%;
      padding-inline: calc((100% - var(--board-size)) / 2);
    }
  }

  .pinned {
    .board {
      position: sticky;
      top: 0;
      z-index: 1;
      background: var(--page);
      box-shadow: 0 0 0 0.25rem var(--page);
    }

    .panel {
      isolation: isolate;
    }

    .panel :global(*) {
      scroll-margin-top: calc(var(--board-size) + 4rem);
    }
  }
}

@media (min-aspect-ratio: 11 / 10) {
  .board-layout {
    grid-template:
      "board heading" auto "board panel" minmax(0, 1fr) / var(--board-size)
      var(--panel-width);
    column-gap: var(--gutter);
    height: var(--board-size);
    min-height: 0;
    margin-top: max(0px, (100dvh - var(--header-height) - var(--board-size)) * 0.35);
    padding: 0;
  }

  /* The margin leaves room for focus rings inside the scrolling box. */
  .panel {
    margin: -4px;
    padding: 4px;
    overflow-y: auto;
    scrollbar-width: thin;
  }
}

/* A phone on its side: the board takes the full height and the header moves over. */
@media (min-aspect-ratio: 11 / 10) and (max-height: 32rem) {
  .board-layout {
    height: calc(100dvh - var(--header-height) - 0.375rem);
    margin: 0;
  }

  .board {
    margin-top: calc((100dvh - var(--board-size)) / 2 - var(--header-height));
  }
}
</style>
