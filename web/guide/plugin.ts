import { posix } from 'node:path';
import type { Plugin } from 'vite';
import { folderOf, type Page, render, rootOf } from './layout.ts';
import { contents } from './pages/contents.ts';
import { faq } from './pages/faq.ts';
import { history } from './pages/history.ts';
import { howToPlay } from './pages/how-to-play.ts';
import { strategy } from './pages/strategy.ts';

const chapters = [howToPlay, strategy, history, faq];
const pages = [contents(chapters), ...chapters];

/** Adds the guide's pages to the build as HTML entries, so Vite links their styles and fonts. */
export default function guide(): Plugin {
  const files = new Map<string, Page>();
  const fileOf = (page: Page) => `${folderOf(page)}index.html`;

  return {
    name: 'outflank-guide',
    enforce: 'pre',
    config: () => ({
      build: { rolldownOptions: { input: ['index.html', ...pages.map(fileOf)] } },
    }),
    configResolved({ root }) {
      for (const page of pages) files.set(posix.join(root, fileOf(page)), page);
    },
    resolveId: (id, _importer, { isEntry }) =>
      isEntry ? [...files].find(([file, page]) => id === file || id === fileOf(page))?.[0] : null,
    load(id) {
      const page = files.get(id);
      return page && render(page, chapters);
    },
    // The link to the manifest is written as if every page were at the root.
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        for (const page of pages) {
          const file = bundle[fileOf(page)];
          if (file?.type === 'asset')
            file.source = `${file.source}`.replace('"./manifest.', `"${rootOf(page)}manifest.`);
        }
      },
    },
    configureServer(server) {
      server.middlewares.use(async (request, response, next) => {
        const page = pages.find((page) => request.url === `/${folderOf(page)}`);
        if (!page) return next();
        response.setHeader('Content-Type', 'text/html');
        response.end(await server.transformIndexHtml(`/${fileOf(page)}`, render(page, chapters)));
      });
    },
  };
}
