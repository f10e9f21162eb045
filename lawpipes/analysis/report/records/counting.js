// Counting, which every tab does.

export const count = (items, applies) => items.filter(applies).length;
export const countBy = (items, key) => d3.rollup(items, (group) => group.length, key);
