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

<label class="button">
  {label}
  <input type="file" class="visually-hidden" multiple {onchange}>
</label>

<style>
label {
  position: relative;

  &:has(:focus-visible) {
    outline: 2px solid var(--focus);
    outline-offset: 2px;
  }
}
</style>
