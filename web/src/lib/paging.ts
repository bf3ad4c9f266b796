/** One page of a list. A page number out of range gives the nearest page. */
export function pageOf<Item>(items: readonly Item[], wanted: number, size: number) {
  const pages = Math.max(1, Math.ceil(items.length / size));
  const page = Math.min(Math.max(1, Math.floor(wanted) || 1), pages);
  return { page, pages, items: items.slice((page - 1) * size, page * size) };
}
