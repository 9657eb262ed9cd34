// What a new project or a new file begins as.

import type { Commands } from "../program/commands.ts";
import { toArgument } from "./paths.ts";
import type { Contents, Files } from "./project.ts";

export type Kind = "level" | "game" | "model" | "island";

export interface Starter {
  title: string;
  description: string;
  name: string;
  played: string;
  /** The shipped game has none. */
  kind?: Kind;
}

export const STREET: Starter = {
  title: "Level",
  description: "A street to walk down",
  name: "My street",
  played: "town.ron",
  kind: "level",
};

export const STARTERS: Starter[] = [
  STREET,
  {
    title: "Game",
    description: "A short story with a title screen",
    name: "My game",
    played: "game.ron",
    kind: "game",
  },
  { title: "Model", description: "Voxels on a turntable", name: "My model", played: "model.ron", kind: "model" },
  { title: "Island", description: "A recipe that grows land", name: "My island", played: "island.ron", kind: "island" },
  {
    title: "Dark Streets",
    description: "The whole shipped game, to change",
    name: "My Dark Streets",
    played: "levels/game.ron",
  },
];

export async function starterProject(commands: Commands, { name, played, kind }: Starter): Promise<Contents> {
  const files = kind ? await starterFiles(commands, played, kind) : (await commands.run(["unpack", "."])).written;
  return { name, played, files };
}

export async function starterFiles(commands: Commands, path: string, kind: Kind): Promise<Files> {
  return (await commands.run(["new", toArgument(path), "--as", kind])).written;
}
