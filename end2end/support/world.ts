import { readFileSync } from "node:fs";

export const WORLD: { territories: { id: string; name: string; region: string; neighbours: string[] }[] } = JSON.parse(
  readFileSync(new URL("../../src/games/conquest/map.json", import.meta.url), "utf8"),
);

const entry = (territory: string) => WORLD.territories.find(({ id }) => id === territory);
export const nameOf = (territory: string) => entry(territory)?.name ?? territory;
export const neighboursOf = (territory: string) => entry(territory)?.neighbours ?? [];
export const isLand = (territory: string) => WORLD.territories.findIndex(({ id }) => id === territory) < 42;
