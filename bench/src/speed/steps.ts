import type { Page } from "playwright-core";

/** One step as each side writes it, so that the two cannot drift apart. */
export interface Step {
  sentence: string;
  script(page: Page): Promise<unknown>;
}

const exactly = (text: string): string => `:text-is("${text}")`;

export const tap = (name: string, selector = exactly(name)): Step => ({
  sentence: `Tap "${name}"`,
  script: (page) => page.locator(selector).tap(),
});

export const tapInRow = (name: string, row: string, selector: string): Step => ({
  sentence: `Tap "${name}" next to "${row}"`,
  script: (page) => page.locator(`li:has-text("${row}") ${selector}`).tap(),
});

export const tick = (name: string, selector: string): Step => ({
  sentence: `Tick "${name}"`,
  script: (page) => page.locator(selector).check(),
});

export const type = (text: string, field: string, selector: string): Step => ({
  sentence: `Type "${text}" into "${field}"`,
  script: (page) => page.locator(selector).fill(text),
});

export const enter: Step = { sentence: "Press Enter", script: (page) => page.keyboard.press("Enter") };
export const back: Step = { sentence: "Go back", script: (page) => page.goBack() };
export const reload: Step = { sentence: "Reload", script: (page) => page.reload() };

/** Holds as soon as something that fits the selector is visible. */
export const check = (sentence: string, selector: string): Step => ({
  sentence,
  script: (page) => page.locator(selector).first().waitFor(),
});

export const shown = (text: string): Step => check(`"${text}" is shown`, exactly(text));

export const notShown = (text: string): Step => ({
  sentence: `"${text}" is not shown`,
  script: (page) => page.locator(exactly(text)).waitFor({ state: "hidden" }),
});

export const numberNextTo = (label: string, value: string, within: string): Step =>
  check(`The number next to "${label}" is ${value}`, `${within} ${exactly(value)}`);
