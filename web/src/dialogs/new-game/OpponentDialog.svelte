<script lang="ts">
import { rivalOf, seatsFor, yourColor } from '../../model/seats.ts';
import { session } from '../../state/session.svelte.ts';
import { changeSettings, settings } from '../../state/settings.svelte.ts';
import { t } from '../../text/words.ts';
import Choice from '../../ui/Choice.svelte';
import Dialog from '../../ui/Dialog.svelte';
import { colorChoices } from './choices.ts';
import OpponentFields from './OpponentFields.svelte';

let { onclose }: { onclose: () => void } = $props();

let rival = $state(rivalOf(session.saved.seats));
let you = $state(yourColor(session.saved.seats) ?? session.turn ?? 'black');
let coach = $state(settings.coach);

function confirm() {
  changeSettings({ coach });
  session.changeSeats(seatsFor(rival, you));
}
</script>

<Dialog title={t('setup-change-opponent')} {onclose} onconfirm={confirm}>
  <OpponentFields bind:rival bind:coach />
  {#if rival !== 'friend'}
    <Choice legend={t('setup-your-color')} options={colorChoices()} bind:value={you} />
  {/if}
  {#snippet actions(close)}
    <button type="button" class="button" onclick={close}>{t('setup-cancel')}</button>
    <button type="submit" class="button primary">{t('setup-continue')}</button>
  {/snippet}
</Dialog>
