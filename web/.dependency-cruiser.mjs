/** The page's layers, top first. A layer imports only from itself and from those after it. */
const LAYERS = ['app', 'screens', 'dialogs', 'ui', 'state', 'services', 'model', 'text', 'lib'];

const under = (folders) => `^src/(${folders.join('|')})/`;

const forbidden = [
  ...LAYERS.slice(1).map((layer, above) => ({
    name: `${layer}-imports-upwards`,
    from: { path: under([layer]) },
    to: { path: under(LAYERS.slice(0, above + 1)) },
  })),
  ...['screens', 'dialogs'].map((layer) => ({
    name: `${layer}-import-each-other`,
    from: { path: `^src/${layer}/([^/]+)/` },
    to: { path: `^src/${layer}/`, pathNot: `^src/${layer}/$1/` },
  })),
  { name: 'file-outside-the-layers', from: { path: '^src/', pathNot: under(LAYERS) }, to: {} },
  { name: 'circle-of-files', from: {}, to: { circular: true } },
  { name: 'circle-of-folders', scope: 'folder', from: { path: '^src/' }, to: { circular: true } },
  { name: 'unresolved', from: {}, to: { couldNotResolve: true, path: '^\\.' } },
];

export default {
  forbidden: forbidden.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    exclude: { path: ['node_modules', '^src/wasm/', '^\\.\\./data/'] },
    // A type's import binds two files as tightly as a function's.
    tsPreCompilationDeps: true,
  },
};
