/** Words messages, from the catalogue in `locales/`. */

import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import { once } from '../lib/once.ts';
import { type Argument, type Arguments, type Message, messageOf } from './message.ts';

const LANGUAGE = 'en';

/** Stands for `<` in an argument, so that a player's text is never taken for markup. */
const ESCAPED_BRACKET = '\uE000';
const MARKUP = /<([\w-]+)>(.*?)<\/\1>/gs;

const bundle = new FluentBundle(LANGUAGE, { useIsolating: false });

function learn(areas: Record<string, string>) {
  for (const source of Object.values(areas)) bundle.addResource(new FluentResource(source));
}

learn(
  import.meta.glob<string>('../../../locales/en/{app,board,game,play}.ftl', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
);

/** Only the play screen's words come with the page. Anything else waits for this. */
export const loadAllWords = once(async () => learn((await import('./later-areas.ts')).default)).get;

const isList = (argument: Argument): argument is readonly string[] => Array.isArray(argument);

function variableOf(argument: Argument): FluentVariable {
  if (typeof argument === 'number') return argument;
  if (typeof argument === 'string') return argument.replaceAll('<', ESCAPED_BRACKET);
  if (isList(argument)) return variableOf(new Intl.ListFormat('en-GB').format(argument));
  return withMarkup(argument);
}

function withMarkup({ id, args = {} }: Message): string {
  const pattern = bundle.getMessage(id)?.value;
  const variables = Object.entries(args).map(([name, value]) => [name, variableOf(value)]);
  const errors: Error[] = pattern ? [] : [new Error('there is no such message')];
  const text = pattern ? bundle.formatPattern(pattern, Object.fromEntries(variables), errors) : id;
  // A flaw in the words must not stop a game. The tests fail on any logged error.
  for (const error of errors) console.error(`${id}: ${error.message}`);
  return text;
}

export interface Phrase {
  text: string;
  /** Set for the words of `<tag>words</tag>`. */
  tag?: string;
}

/** A message's words, cut at its markup. */
export function phrasesOf(message: Message): Phrase[] {
  // Splitting gives plain words, a tag, the tagged words, plain words, and so on.
  const parts = withMarkup(message).split(MARKUP);
  return parts.flatMap((part, index) => {
    if (index % 3 === 1 || part === '') return [];
    const text = part.replaceAll(ESCAPED_BRACKET, '<');
    return [index % 3 === 2 ? { text, tag: parts[index - 1] } : { text }];
  });
}

/** A message as plain text. */
export function t(what: string | Message, args?: Arguments): string {
  const phrases = phrasesOf(typeof what === 'string' ? { id: what, args } : what);
  return phrases.map(({ text }) => text).join('');
}

/** The cause of a failure on the play screen, once its words are here: it may name any message. */
export async function awaitCause(error: unknown): Promise<Message> {
  await loadAllWords().catch(() => {});
  return messageOf(error);
}

export const tellError = (error: unknown) => t(messageOf(error));
