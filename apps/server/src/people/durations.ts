export const minutes = 60_000;
export const hours = 60 * minutes;
export const days = 24 * hours;

export function fromNow(ms: number): Date {
  return new Date(Date.now() + ms);
}
