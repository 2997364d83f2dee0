import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // By default one core is left idle, which on two cores doubles the time.
    maxWorkers: "100%",
    globalSetup: "test/support/temp-folder.ts",
    projects: [
      {
        test: {
          name: "unit",
          include: ["{src,test,scripts}/**/*.test.ts"],
          exclude: ["test/workflow/**"],
          // Hundreds of small files share one catalogue; loading it once a worker is most of the run time.
          isolate: false,
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
      {
        test: { name: "workflow", include: ["test/workflow/**/*.test.ts"], testTimeout: 300_000, hookTimeout: 300_000 },
      },
    ],
  },
});
