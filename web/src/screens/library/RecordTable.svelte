<script lang="ts">
import { levelName } from '../../model/names.ts';
import type { LevelRecord } from '../../model/record.ts';
import { t } from '../../text/words.ts';

let { record }: { record: LevelRecord[] } = $props();

const VERDICTS = ['won', 'drawn', 'lost'] as const;
</script>

<div class="card">
  <table>
    <thead>
      <tr>
        <th scope="col" rowspan="2">{t('library-record-level')}</th>
        <th scope="colgroup" colspan="3">{t('library-record-unaided')}</th>
        <th scope="colgroup" colspan="3">{t('library-record-aided')}</th>
      </tr>
      <tr class="muted verdicts">
        {#each [...VERDICTS, ...VERDICTS] as verdict}
          <th scope="col">{t('library-record-verdict', { verdict })}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each record as { level, unaided, aided } (level)}
        <tr>
          <th scope="row">{levelName(level)}</th>
          {#each [unaided, aided] as tally}
            {#each VERDICTS as verdict}
              <td class={{ muted: tally[verdict] === 0 }}>{tally[verdict]}</td>
            {/each}
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="muted">
    {t('library-record-help')}
  </p>
</div>

<style>
table {
  width: 100%;
  border-collapse: collapse;
  font-size: 0.9375rem;
  text-align: center;
}

th {
  font-weight: 650;
  white-space: nowrap;
}

.verdicts th {
  padding-bottom: 0.375rem;
  font-size: 0.75rem;
  font-weight: 500;
}

th[rowspan],
th[scope="row"] {
  text-align: left;
}

tbody :is(th, td) {
  padding: 0.5rem 0;
  border-top: 1px solid var(--line);
}

td:not(.muted) {
  font: 600 1.125rem / 1 var(--font-display);
}

p {
  margin-top: 0.5rem;
  font-size: 0.8125rem;
}
</style>
