/** Imported games of version 1 hold their notes in English. This turns those into messages. */

import { type Argument, type Message, message } from '../text/message.ts';
// Each row is a sentence as it was stored, its id, and any argument that it implies. The first
// that fits counts. They are history, and stay as they are when the catalogue changes.
import SENTENCES from './released-notes.json' with { type: 'json' };

type Row = [sentence: string, id: string, implied?: Record<string, string>];

const NUMBERS = ['byte', 'count', 'limit', 'line', 'number', 'promised', 'whole'];
const MESSAGES = ['cause', 'fault', 'why'];

function patternOf(sentence: string) {
  const slot = (name: string) => {
    if (NUMBERS.includes(name)) return '\\d+';
    return name === 'square' ? '[a-h][1-8]' : '.*';
  };
  const source = sentence
    .replace(/[().]/g, '\\$&')
    .replace(/{(\w+)}/g, (_, name: string) => `(?<${name}>${slot(name)})`);
  return new RegExp(`^${source}$`, 's');
}

const rows = (SENTENCES as Row[]).map(([sentence, id, implied]) => ({
  pattern: patternOf(sentence),
  id,
  implied,
}));

/** A kept part holds a place, which holds a move, which holds why it is illegal. */
const DEEPEST = 4;

function read(sentence: string, depth: number): Message {
  const row = depth <= DEEPEST && rows.find(({ pattern }) => pattern.test(sentence));
  if (!row) return message('formats-note-other', { text: sentence });
  const args: Record<string, Argument> = { ...row.implied };
  for (const [name, text] of Object.entries(row.pattern.exec(sentence)?.groups ?? {})) {
    if (MESSAGES.includes(name)) args[name] = read(text, depth + 1);
    else args[name] = NUMBERS.includes(name) ? Number(text) : text;
  }
  return message(row.id, Object.keys(args).length > 0 ? args : undefined);
}

/** A sentence that is not known is kept as text. */
export const noteOfSentence = (sentence: string) => read(sentence, 1);
