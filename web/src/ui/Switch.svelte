<script lang="ts">
let {
  label,
  help,
  checked = $bindable(),
}: { label: string; help: string; checked: boolean } = $props();
</script>

<label>
  <span>{label}<small class="muted">{help}</small></span>
  <input type="checkbox" bind:checked>
</label>

<style>
label {
  display: flex;
  gap: 1rem;
  align-items: center;
  justify-content: space-between;
  font-weight: 650;
  cursor: pointer;
}

small {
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
</style>
