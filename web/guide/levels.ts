import { type LevelRow, levelTable as levels } from '../src/model/rules.ts';
import { loadRules } from './rules.ts';

const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

function row({ number, name, depth, exactEmpties, needsModel }: LevelRow): string {
  const cells = [
    depth === null ? 'Deepest' : depth,
    needsModel ? 'Learned patterns' : 'Rules of thumb',
    // Looking a move or two ahead solves the last squares too, but that is nothing to boast of.
    exactEmpties > (depth ?? 0) ? `${exactEmpties} moves` : '–',
  ];
  const heading = `<th scope="row">${number}${name ? ` · ${capitalised(name)}` : ''}</th>`;
  return `<tr>${heading}${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`;
}

/** The engine's own table of levels. */
export function levelTable(): string {
  loadRules();
  const headings = ['Level', 'Moves ahead', 'Judges by', 'Perfect in the last'];
  return `<table>
<thead><tr>${headings.map((heading) => `<th scope="col">${heading}</th>`).join('')}</tr></thead>
<tbody>${levels().map(row).join('')}</tbody>
</table>`;
}
