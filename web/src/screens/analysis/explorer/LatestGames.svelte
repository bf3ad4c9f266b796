<!-- Some of the games behind the explorer's figures, each a link to its review. -->
<script lang="ts">
import { titleOf } from '../../../model/share-captions.ts';
import type { Findings } from '../../../services/explorer/played.ts';
import { t } from '../../../text/words.ts';
import { scoreText } from './wording.ts';

let { games }: { games: Findings['latest'] } = $props();
</script>

<ul aria-label={t('explorer-latest')}>
  {#each games as { entry, moves, next } (entry.id)}
    <li>
      <a href="#/review/{entry.id}?move={moves + 1}">
        <b>{next}</b>
        <span>{titleOf(entry)}</span>
        <small>{entry.details.date?.slice(0, 4)}</small>
        <small>{scoreText(entry)}</small>
      </a>
    </li>
  {/each}
</ul>

<style>
ul {
  margin: 0;
  padding: 0.25rem 0 0;
  border-top: 1px solid var(--line);
  font-size: 0.8125rem;
  list-style: none;
}

a {
  display: flex;
  gap: 0.5rem;
  align-items: baseline;
  padding: 0.375rem 0.25rem;
  border-radius: var(--radius-small);
  outline-offset: -2px;
  color: inherit;
  line-height: 1rem;
  text-decoration: none;
  white-space: nowrap;

  @media (hover: hover) {
    &:hover {
      background: var(--sunken);
    }
  }
}

b {
  flex: 0 0 1rem;
  font-weight: 650;
}

span {
  flex: 1;
  overflow-wrap: anywhere;
  white-space: normal;
}

small {
  color: var(--muted);
  font-size: 0.75rem;
  font-variant-numeric: tabular-nums;
}
</style>
