import { useLanguage } from "../language/language.tsx";

/** Rounded down, so that one failure in thousands never reads as 100%. */
export function percent(rate: number): string {
  return `${Math.floor(rate * 1_000 + 1e-9) / 10}%`;
}

interface FigureFormats {
  compact(count: number): string;
  money(amount: number): string;
  /** Formats a date that is already in the viewer's time zone. */
  date(date: string): string;
}

export function useFigureFormats(currency: string | null, byMonth: boolean): FigureFormats {
  const { locale } = useLanguage();
  const dates = { timeZone: "UTC", month: "short", [byMonth ? "year" : "day"]: "numeric" } as const;
  return {
    compact: (count) => count.toLocaleString(locale, { notation: "compact", maximumFractionDigits: 1 }),
    money: (amount) =>
      amount.toLocaleString(locale, {
        ...(currency && { style: "currency", currency }),
        ...(amount > 0 && amount < 0.1 && { maximumSignificantDigits: 2 }),
      }),
    date: (date) => new Date(date).toLocaleDateString(locale, dates),
  };
}
