import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

/** Plays a little, and writes the pictures in `docs/images`. */
export default defineConfig(tests, { testDir: ".", testMatch: "*.shots.ts", outputDir: "../test-results" });
