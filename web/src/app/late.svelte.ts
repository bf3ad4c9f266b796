import type { Component } from 'svelte';

/** Parts of the header that are no part of the first download. */
export const late = $state<{ YourTurn?: Component }>({});
