# A failure that has only the browser's own words.
app-other-cause = { $text }
app-worker-stopped = its worker stopped, or could not be downloaded
app-dialog-not-loaded = This could not be downloaded. Reload the page once you are online.
