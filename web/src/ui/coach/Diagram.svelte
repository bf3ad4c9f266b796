<script lang="ts">
import { DIAGRAMS, type Diagram, setUp, type Term } from '../../model/glossary.ts';
import { readMoves } from '../../model/rules.ts';
import { COLUMNS, discAt, ROWS, SQUARES } from '../../model/squares.ts';
import { t } from '../../text/words.ts';
import BoardFrame from '../board/BoardFrame.svelte';
import Disc from '../board/Disc.svelte';
import SquareMark from '../board/SquareMark.svelte';
import { lookOf } from './marks.ts';

let { term }: { term: Term } = $props();

const diagram: Diagram = $derived(DIAGRAMS[term]);
const { position, turns } = $derived(setUp(diagram));
const marks = $derived([
  ...(['area', 'target', 'disc', 'move'] as const).flatMap((meaning) =>
    readMoves(diagram[meaning] ?? '').map((square) => lookOf({ square, meaning })),
  ),
  ...turns.map(({ square, color }, index) =>
    lookOf({ square, color, meaning: turns.length > 1 ? 'step' : 'played', step: index + 1 }),
  ),
]);
</script>

<figure>
  <div class="picture" aria-hidden="true">
    <BoardFrame columns={COLUMNS} rows={ROWS} lit="">
      <div class="squares">
        {#each SQUARES as square (square)}
          {const disc = $derived(discAt(position, square))}
          <span>
            {#if disc}
              <Disc color={disc} offset={[0, 0]} />
            {/if}
            {#each marks.filter((mark) => mark.square === square) as mark}
              <SquareMark {mark} {disc} />
            {/each}
          </span>
        {/each}
      </div>
    </BoardFrame>
  </div>
  <figcaption class="muted">{t(`glossary-diagram-${term}`)}</figcaption>
</figure>

<style>
figure {
  display: grid;
  gap: 0.625rem;
  justify-items: center;
  margin: 0;
}

.picture {
  --shadow-raised: 0 0 transparent;
  width: clamp(11rem, 40dvh, 17rem);
}

.squares {
  position: absolute;
  inset: 0;
  display: grid;
  grid-template: repeat(8, 1fr) / repeat(8, 1fr);
}

span {
  position: relative;
}

figcaption {
  font-size: 0.875rem;
  line-height: 1.3;
  text-align: center;
  text-wrap: balance;
}
</style>
