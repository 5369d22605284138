import { defineConfig } from "vitest/config";

const BROWSER_TESTS = ["tests/browser/**/*.test.ts", "tests/preview/**/*.test.ts"];

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "unit",
          include: ["tests/**/*.test.ts"],
          exclude: BROWSER_TESTS,
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      {
        test: {
          name: "browser",
          include: BROWSER_TESTS,
          globalSetup: "tests/browser/chromium.ts",
          fileParallelism: false,
          // Several tabs race on a busy machine. The report names each test that needed another try.
          retry: 2,
          sequence: { groupOrder: 1 },
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
});
