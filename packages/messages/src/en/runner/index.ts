export const runner = {};
