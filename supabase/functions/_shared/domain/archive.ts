export type ZipEntry = { name: string } & ({ text: string } | { url: string });

/** What goes into a showcase's ZIP. */
export type Archive = { name: string; entries: ZipEntry[] };

/** How many of its entries have been packed. */
export type Progress = { done: number; all: number };
