import { messageOf } from '../../src/common/text';
import type { Installer } from './installers';

export interface Program<Found> {
  readonly name: string;
  find(): Found | undefined;
  /** Tried in turn, until it is found. */
  readonly installers: readonly Installer[];
  /** The command for a person to run, if none of them works. */
  readonly advice: string;
}

export function adviceOn({ name, advice }: Program<unknown>): string {
  return `${name} is missing, and could not be installed. Install it with: ${advice}`;
}

/** Finds a program, or installs it. Undefined if no way works. */
export async function obtain<Found>(program: Program<Found>): Promise<Found | undefined> {
  for (const install of program.installers) {
    if (program.find()) break;
    await install().catch((error: unknown) =>
      console.log(`That did not install ${program.name}: ${messageOf(error)}`),
    );
  }
  return program.find();
}

/** Rejects once, with a command for each program that cannot be had. */
export async function setUp(programs: readonly Program<unknown>[]): Promise<void> {
  const wanted = [...new Set(programs)];
  const found = await Promise.all(wanted.map(obtain));
  const missing = wanted.filter((_, index) => !found[index]);
  if (missing.length > 0) throw new Error(missing.map(adviceOn).join('\n'));
  wanted.forEach(({ name }, index) =>
    console.log(`Using ${name}: ${[found[index]].flat().join(' ')}`),
  );
}

/** For code that runs after the set-up. */
export function required<Found>(program: Program<Found>): Found {
  const found = program.find();
  if (!found) throw new Error(`${program.name} is missing. "npm test" installs it.`);
  return found;
}
