<script lang="ts">
import { isReadyOffline } from '../../state/offline.svelte.ts';
import { changeSettings, settings } from '../../state/settings.svelte.ts';
import { message } from '../../text/message.ts';
import { t } from '../../text/words.ts';
import Dialog from '../../ui/Dialog.svelte';
import Words from '../../ui/Words.svelte';

let { onclose }: { onclose: () => void } = $props();

const SWITCHES = [
  { key: 'showLegal', label: t('settings-legal'), help: t('settings-legal-help') },
  { key: 'sound', label: t('settings-sound'), help: t('settings-sound-help') },
] as const;
</script>

<Dialog title={t('app-settings')} {onclose}>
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
    <h3>{t('settings-keyboard')}</h3>
    <p class="muted">
      <Words of={message('settings-keyboard-help')}
        >{#snippet tagged(key)}
          <kbd>{key}</kbd>
        {/snippet}</Words
      >
    </p>
  </section>
  <section>
    <h3>{t('settings-offline')}</h3>
    <p class="muted">
      {t(isReadyOffline() ? 'settings-offline-ready' : 'settings-offline-not-ready')}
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
