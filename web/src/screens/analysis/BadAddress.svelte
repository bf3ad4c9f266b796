<script lang="ts">
import { analysisAddress, type Refused } from '../../model/analysis-address.ts';
import { sentence } from '../../model/score-wording.ts';
import { t } from '../../text/words.ts';

let { fault, legalPart }: Refused = $props();

const count = $derived(legalPart?.moves.length ?? 0);
</script>

<div class="sheet">
  <h1>{t(count ? 'analysis-address-damaged' : 'analysis-address-no-game')}</h1>
  <p role="alert">{legalPart ? sentence(t(fault)) : t(fault)}</p>
  <div class="row">
    {#if legalPart && count}
      <a class="button primary" href={analysisAddress(legalPart)}
        >{t('analysis-up-to', { count })}</a
      >
    {/if}
    <a class="button" href="#/analysis">{t('analysis-address-open-board')}</a>
  </div>
</div>

<style>
p {
  overflow-wrap: anywhere;
}
</style>
