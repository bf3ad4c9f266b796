import { DISC_SHADING } from './diagram.ts';

export interface Section {
  /** The section's address within its page. */
  id: string;
  heading: string;
  html: string;
}

export interface Page {
  /** The folder under `guide/`; empty for the contents page. */
  slug: string;
  /** The name in the menu. */
  name: string;
  title: string;
  summary: string;
  /** A function, so that the rules are loaded only when a page is built. */
  sections(): Section[];
}

export const folderOf = (page: Page) => (page.slug ? `guide/${page.slug}/` : 'guide/');

export const rootOf = (page: Page) => (page.slug ? '../../' : '../');

/** A whole document. Links are relative, so that the site works under any sub-path. */
export function render(page: Page, chapters: Page[]): string {
  const root = rootOf(page);
  const link = (to: Page) =>
    `<a href="${root}${folderOf(to)}"${to === page ? ' aria-current="page"' : ''}>${to.name}</a>`;
  const sections = page.sections();
  const next = page.slug ? chapters[chapters.indexOf(page) + 1] : undefined;

  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${page.title} · Outflank</title>
<meta name="description" content="${page.summary}">
<link rel="icon" href="/icon.svg" type="image/svg+xml">
<link rel="stylesheet" href="/guide/guide.css">
<script type="module" src="/guide/theme.ts"></script>
<script type="module" src="/guide/offline.ts"></script>
</head>
<body>
<header class="masthead">
  <a class="brand" href="${root}"><img src="/icon.svg" alt="" width="28" height="28">Outflank</a>
  <nav aria-label="Guide">${chapters.map(link).join('')}</nav>
  <a class="button primary small" href="${root}">Play</a>
</header>
<main class="${page.slug ? 'chapter' : 'contents'}">
  ${DISC_SHADING}
  <header>
    ${page.slug ? '<a class="eyebrow" href="../">Guide</a>' : ''}
    <h1>${page.title}</h1>
    <p>${page.summary}</p>
  </header>
  ${page.slug ? outline(sections) : ''}
  <div class="prose">${sections.map(section).join('')}</div>
</main>
<footer>
  <a class="button primary" href="${root}">Play a game</a>
  ${next ? `<a class="button" href="${root}${folderOf(next)}">Next: ${next.name}</a>` : ''}
</footer>
</body>
</html>
`;
}

function outline(sections: Section[]): string {
  const items = sections.map(({ id, heading }) => `<li><a href="#${id}">${heading}</a></li>`);
  return `<nav class="outline" aria-label="On this page"><ol>${items.join('')}</ol></nav>`;
}

const section = ({ id, heading, html }: Section) =>
  `<section id="${id}"><h2>${heading}</h2>${html}</section>`;
