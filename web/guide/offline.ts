/** Someone who only reads the guide gets the site stored for offline use too. */

addEventListener('load', () => {
  // The worker lies beside the manifest, which only a built page has.
  const manifest = document.querySelector<HTMLLinkElement>('link[rel=manifest]');
  if (manifest) navigator.serviceWorker?.register(new URL('sw.js', manifest.href)).catch(() => {});
});
