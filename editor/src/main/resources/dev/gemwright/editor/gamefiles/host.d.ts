// What the helper scripts get from Java and from each other. Adapters do not use it.

/** The pieces of the palette, as JSON text. */
declare const host: { piece(name: string): string; define(piece: string): void };

/** The functions that Java calls, by name. */
declare const entries: Record<string, (...values: Data[]) => Data>;

declare const sheets: {
  read(rows: string[][]): Data;
  write(rows: string[][], sheet: Data): string[][];
};

declare const paths: {
  get(data: Data, path: Data[] | undefined): Data;
  set(data: Data, path: Data[], value: Data): void;
};

declare const planes: {
  read(value: Data, width?: number, height?: number): string[][] | undefined;
  write(old: Data, rows: string[][], width?: number, height?: number): Data;
};
