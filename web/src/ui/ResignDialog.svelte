<script lang="ts">
import { colorName, playerName } from '../model/names.ts';
import { type Seats, yourColor } from '../model/seats.ts';
import { type Color, opposite } from '../model/squares.ts';
import { t } from '../text/words.ts';
import Dialog from './Dialog.svelte';

interface Props {
  seats: Seats;
  loser: Color;
  onconfirm?: () => void;
  onclose: () => void;
}

let { seats, loser, onconfirm, onclose }: Props = $props();
</script>

<Dialog
  title={yourColor(seats)
    ? t('play-resign-title')
    : t('play-resign-for', { name: colorName(loser) })}
  {onclose}
  {onconfirm}
>
  <p class="muted">{t('play-resign-warning', { name: playerName(seats, opposite(loser)) })}</p>
  {#snippet actions(close)}
    <button type="button" class="button" onclick={close}>{t('play-keep-playing')}</button>
    <button type="submit" class="button primary">{t('play-resign')}</button>
  {/snippet}
</Dialog>
