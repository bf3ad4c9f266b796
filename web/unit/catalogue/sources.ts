import { readdirSync, readFileSync } from 'node:fs';
import { parse as parseFluent } from '@fluent/syntax';
import { parse as parseSvelte } from 'svelte/compiler';

const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .filter((path) => pattern.test(path))
    .map((path) => ({ path, source: readFileSync(path, 'utf8') }));

export const pageFiles = () => filesIn('src', /^src\/(?!wasm\/).*\.(ts|svelte)$/);
export const rustFiles = () => filesIn('../crates', /\/src\/.*\.rs$/);

/** Every node of a syntax tree, with the nodes that it lies within, nearest first. */
export function* walk(node, within = []) {
  if (typeof node !== 'object' || node === null) return;
  const isNode = typeof node.type === 'string';
  if (isNode) yield { node, within };
  for (const child of Object.values(node)) yield* walk(child, isNode ? [node, ...within] : within);
}

/** Svelte's parser reads TypeScript too, so one kind of tree serves both kinds of file. */
export function nodesOf({ path, source }) {
  const component = path.endsWith('.svelte')
    ? source
    : `<script module lang="ts">${source}</script>`;
  const { module, instance, fragment } = parseSvelte(component, { modern: true });
  return [...walk([module?.content, instance?.content, fragment])];
}

/** Each message of the catalogue, with the arguments that it uses. */
export function catalogue() {
  return filesIn('../locales/en', /\.ftl$/).flatMap(({ path, source }) =>
    parseFluent(source, {})
      .body.filter(({ type }) => !type.endsWith('Comment'))
      .map((entry) => ({
        area: path.match(/([\w-]+)\.ftl$/)[1],
        id: entry.id?.name ?? entry.content,
        isValid: entry.type === 'Message',
        needs: new Set(
          [...walk(entry)].flatMap(({ node }) =>
            node.type === 'VariableReference' ? [node.id.name] : [],
          ),
        ),
      })),
  );
}
