import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Election, PATIENCE_MS } from "../../module/referee/queue/election.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Tabs of one user, whose messages take `lag` milliseconds and come back to their sender too. */
function tabs(lag) {
  const open = new Map();
  const join = (name) => {
    const send = (ballot) => setTimeout(() => open.forEach((tab) => tab.hear(ballot)), lag);
    open.set(name, new Election(name, send, () => {}));
    open.get(name).stand(PATIENCE_MS.first);
  };
  const leaders = () => {
    vi.runAllTimers();
    return [...open].filter(([, tab]) => tab.leading).map(([name]) => name);
  };
  return { open, join, leaders };
}

test("a tab that opens later leaves the lead where it is, and takes it when the leader closes", () => {
  const { open, join, leaders } = tabs(20);
  join("b");
  expect(leaders()).toEqual(["b"]);
  join("a");
  expect(leaders()).toEqual(["b"]);
  open.delete("b");
  open.get("a").stand(PATIENCE_MS.later);
  expect(leaders()).toEqual(["a"]);
});

test.each([0, 50, 1000])("tabs that open together end with one leader, at a lag of %i ms", (lag) => {
  const { join, leaders } = tabs(lag);
  for (const name of ["c", "a", "b"]) join(name);
  expect(leaders()).toEqual(["a"]);
});
