import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ReportSchedule } from "../src/browser/page/report-schedule.ts";

const frameMs = 16;
let clockMs = 0;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  clockMs = 0;
  vi.spyOn(performance, "now").mockImplementation(() => clockMs);
  vi.stubGlobal("window", globalThis);
  vi.stubGlobal("document", { documentElement: {} });
  vi.stubGlobal("requestAnimationFrame", (turn: () => void) => setTimeout(turn, frameMs));
  vi.stubGlobal("scheduler", { postTask: (turn: () => void) => setTimeout(turn, 0) });
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

function scheduleOf(readingMs: number) {
  const read = vi.fn(() => {
    clockMs += readingMs;
    return false;
  });
  return { read, schedule: new ReportSchedule(read) };
}

test("changes that come together are read once, at the first turn", () => {
  const { read, schedule } = scheduleOf(1);
  schedule.atNextFrame();
  schedule.afterTask(false);
  schedule.afterFocus();
  expect([schedule.isFresh, schedule.isOverdue]).toEqual([false, true]);
  vi.advanceTimersByTime(0);
  expect(read).toHaveBeenCalledOnce();
  vi.runAllTimers();
  expect([read.mock.calls.length, schedule.isFresh]).toEqual([1, true]);
});

test("a page that is slow to read has its report deferred, unless the change is urgent", () => {
  const { read, schedule } = scheduleOf(1_000);
  schedule.readNow();
  schedule.afterTask(false);
  vi.advanceTimersByTime(frameMs);
  expect([read.mock.calls.length, schedule.isOverdue]).toEqual([1, true]);
  schedule.afterTask(true);
  schedule.afterTask(false);
  vi.advanceTimersByTime(0);
  expect([read.mock.calls.length, schedule.isOverdue, vi.getTimerCount()]).toEqual([2, false, 0]);
  schedule.atNextFrame();
  vi.runAllTimers();
  expect(read).toHaveBeenCalledTimes(3);
});
