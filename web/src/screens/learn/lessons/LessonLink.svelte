<!-- The way to the lesson on one of the coach's reasons, if it has one. -->
<script lang="ts">
import { t } from '../../../text/words.ts';
import { lessonFor } from './causes.ts';

let { kind }: { kind: string } = $props();

const id = $derived(lessonFor(kind));
</script>

{#if id}
  <a href="#/lessons/{id}">{t('progress-lesson', { name: t(`lessons-name-${id}`) })}</a>
{/if}
