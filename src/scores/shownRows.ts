import type { Row } from './rows';

type Section = () => Row[];

/**
 * Asks for a refresh only when the rows that the editor holds are out of date. A refresh makes the
 * editor forget every row, and one that it is opening just then comes up empty.
 */
export class ShownRows {
  private readonly given = new Map<Section, string>();

  constructor(
    private readonly sections: readonly Section[],
    private readonly refresh: () => void,
  ) {}

  read(): Row[] {
    return this.sections.flatMap((section) => {
      const rows = section();
      this.given.set(section, JSON.stringify(rows));
      return rows;
    });
  }

  /** Call it when a section may have changed. An editor that has yet to read needs no telling. */
  check(section: Section): void {
    const given = this.given.get(section);
    if (given === undefined || given === JSON.stringify(section())) return;
    this.given.clear();
    this.refresh();
  }
}
