import { expect, test } from 'vitest';
import { nodesOf, pageFiles } from './sources.ts';

/** Attributes and props that a player reads or hears. Any word there counts. */
const READ =
  /^(aria-(label|description|valuetext|roledescription)|alt|title|placeholder|label|legend|help|headline|detail|text)$/;
/** Attributes whose values are lists of code words. */
const CODE = /^(class|style|d|viewBox|transform|accept|rel|points)$/;
/** Calls whose text is for the browser or for a developer. */
const TECHNICAL = /^(Error|matches|closest|querySelector(All)?|matchMedia|MediaQuery|error)$/;
const KEYS = /^(Enter|Escape|Home|End|Shift|Tab|Backspace|Delete|Files)$/;

const looksLikeWords = (text) =>
  /(^|[\s(“])\p{L}[\p{L}’]+[,:.]? \p{L}+/u.test(text) ||
  /(^| )\p{Lu}\p{Ll}+[.…!?:,]?( |$)/u.test(text) ||
  /\0 \p{Ll}{2,}($|[ .,])|(^| )\p{Ll}{2,} \0/u.test(text);

function textOf(node) {
  if (node.type === 'Text') return node.data;
  if (node.type === 'TemplateLiteral') return node.quasis.map((it) => it.value.cooked).join('\0');
  return node.type === 'Literal' && typeof node.value === 'string' ? node.value : '';
}

function isForPlayers(node, within) {
  const text = textOf(node);
  const attribute = within.find(({ type }) => /^(Attribute|StyleDirective)$/.test(type));
  if (attribute?.type === 'StyleDirective' || CODE.test(attribute?.name)) return false;
  if (node.type === 'Text' && (!attribute || READ.test(attribute.name)))
    return /\p{L}{2}/u.test(text);
  const isTechnical = ({ callee }) => TECHNICAL.test(callee?.name ?? callee?.property?.name);
  return looksLikeWords(text) && !KEYS.test(text) && !within.slice(0, 2).some(isTechnical);
}

/** Text that only looks like words, such as a font or a selector, has `not words` on the line before. */
function wordsIn(file) {
  const excused = file.source.match(/(?<=not words.*\n).*/g) ?? [];
  return nodesOf(file)
    .filter(({ node, within }) => isForPlayers(node, within))
    .filter(({ node }) => !excused.some((line) => line.includes(textOf(node).split('\0')[0])))
    .map(({ node }) => `${file.path}: ${textOf(node).replaceAll('\0', '…').trim()}`);
}

test('no sentence is left in a component or a module', () => {
  expect(pageFiles().flatMap(wordsIn)).toEqual([]);
});

test.each([
  ['a.svelte', '<p>Undo</p>'],
  ['a.svelte', '<button aria-label="close"></button>'],
  ['a.svelte', "<p>{won ? 'You win' : t('game-lost')}</p>"],
  ['a.ts', "const label = 'Rematch';"],
  ['a.ts', 'const text = `$' + '{count} games`;'],
])('the check finds words in %s: %s', (path, source) => {
  expect(wordsIn({ path, source })).toHaveLength(1);
});
