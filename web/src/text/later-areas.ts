/** The rest of the catalogue, as one download. */
export default import.meta.glob<string>(
  ['../../../locales/en/*.ftl', '!**/{app,board,game,play}.ftl'],
  { query: '?raw', import: 'default', eager: true },
);
