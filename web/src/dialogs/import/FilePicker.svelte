<!-- A file input that looks like a button. It accepts any name, since content decides the format. -->
<script lang="ts">
let { label, onpick }: { label: string; onpick: (files: File[]) => void } = $props();

function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
  const files = Array.from(input.files ?? []);
  // Otherwise choosing the same file again would go unnoticed.
  input.value = '';
  if (files.length > 0) onpick(files);
}
</script>

<label>
  <input type="file" class="visually-hidden" multiple {onchange}>
  <span class="button">{label}</span>
</label>

<style>
label {
  position: relative;
  display: grid;
}

input:focus-visible + span {
  outline: 2px solid var(--focus);
  outline-offset: 2px;
}
</style>
