<script lang="ts">
import { isReadyOffline } from '../../state/offline.svelte.ts';
import { changeSettings, settings } from '../../state/settings.svelte.ts';
import Dialog from '../../ui/Dialog.svelte';

let { onclose }: { onclose: () => void } = $props();

const SWITCHES = [
  { key: 'showLegal', label: 'Show legal moves', help: 'A dot on each square that you can play.' },
  { key: 'sound', label: 'Sound', help: 'A quiet tap for each disc.' },
] as const;
</script>

<Dialog title="Settings" {onclose}>
  {#each SWITCHES as { key, label, help } (key)}
    <label>
      <span>{label}<small class="muted">{help}</small></span>
      <input
        type="checkbox"
        checked={settings[key]}
        onchange={(event) => changeSettings({ [key]: event.currentTarget.checked })}
      >
    </label>
  {/each}
  <section>
    <h3>Keyboard</h3>
    <p class="muted">
      Move about the board with the arrow keys and play with <kbd>Enter</kbd>, or just type a
      square, such as <kbd>d</kbd> <kbd>3</kbd>.
    </p>
  </section>
  <section>
    <h3>Offline</h3>
    <p class="muted">
      {isReadyOffline()
        ? 'Ready: Outflank works on this device with no connection.'
        : 'Not stored for offline play yet.'}
    </p>
  </section>
</Dialog>

<style>
label {
  display: flex;
  gap: 1rem;
  align-items: center;
  justify-content: space-between;
  font-weight: 650;
  cursor: pointer;
}

small,
p {
  display: block;
  font-size: 0.875rem;
  font-weight: 400;
}

/* A switch whose knob is a disc. */
input {
  flex: none;
  width: 2.75rem;
  height: 1.625rem;
  margin: 0;
  border-radius: 1rem;
  background:
    radial-gradient(circle, var(--surface) 0.6rem, transparent 0.65rem) left / 1.625rem no-repeat
    var(--muted);
  appearance: none;
  cursor: pointer;
  transition: background 0.2s var(--ease);

  &:checked {
    background-color: var(--accent);
    background-position: right;
  }

  @media (forced-colors: active) {
    appearance: auto;
  }
}

kbd {
  padding: 0 0.35em;
  border: 1px solid var(--line);
  border-radius: 0.3em;
  color: var(--text);
  font: inherit;
}
</style>
