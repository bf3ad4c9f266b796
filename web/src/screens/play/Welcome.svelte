<!-- Stands in for the move list until there are moves. -->
<script lang="ts">
import { rivals } from '../../model/names.ts';
import { type Rival, rivalOf, seatsFor, yourColor } from '../../model/seats.ts';
import { session } from '../../state/session.svelte.ts';
import { t } from '../../text/words.ts';
import Choice from '../../ui/Choice.svelte';
import { focusHome } from '../../ui/focus.ts';

const rival = () => rivalOf(session.saved.seats);

function choose(chosen: Rival) {
  session.changeSeats(seatsFor(chosen, yourColor(session.saved.seats) ?? 'black'));
}
</script>

<div class="welcome">
  <Choice
    legend={t('play-opponent')}
    hideLegend
    options={rivals()}
    bind:value={rival, choose}
    ontap={focusHome}
  />
  <div class="room">
    <div class="card">
      <svg viewBox="0 0 160 40" aria-hidden="true">
        <rect width="160" height="40" rx="8" />
        <path d="M40 0v40M80 0v40M120 0v40" />
        <circle cx="20" cy="20" r="15" />
        <circle cx="60" cy="20" r="15" class="white" />
        <circle cx="100" cy="20" r="15" class="white" />
        <circle cx="60" cy="20" r="6" />
        <circle cx="100" cy="20" r="6" />
        <circle cx="140" cy="20" r="15" opacity="0.6" />
      </svg>
      <p>
        {t('play-rules')}
        <a href="guide/how-to-play/">{t('play-how-to')}</a>
      </p>
    </div>
  </div>
</div>

<style>
.welcome {
  --choice-height: 2rem;
  display: flex;
  flex: 1;
  flex-direction: column;
}

.room {
  position: relative;
  flex: 1;
  container-type: size;
}

.card {
  position: absolute;
  display: none;
  gap: 1rem;
  place-content: center;
  place-items: center;
  inset: var(--gap) 0 0;
  padding: 0 1.25rem;
  color: var(--muted);
  font-size: 0.9375rem;
  text-align: center;
  text-wrap: balance;
}

svg {
  display: none;
  width: 10rem;
  fill: var(--disc-black);
}

rect {
  fill: var(--board-felt);
}

path {
  stroke: var(--board-line);
}

.white {
  fill: var(--disc-white);
}

a {
  white-space: nowrap;
}

@container (min-height: 6rem) {
  .card {
    display: grid;
  }
}

@container (min-height: 10rem) {
  svg {
    display: block;
  }
}
</style>
