export const MEGABYTE = 2 ** 20;

/** Each is well above real use. Past one, input is refused before it can exhaust memory or time. */
export const LIMITS = {
  /** A line of JSON Lines, a sentence of CoNLL-U, or running text with no space or markup in it. */
  lineBytes: 16 * MEGABYTE,
  xmlDepth: 200,
  /** The text of an entity that an XML file declares, in characters. */
  entityLength: 200,
  /** A PDF, Word, HTML or subtitle file, which is read whole. */
  documentBytes: 256 * MEGABYTE,
  /** A document keeps so many fields, and so many characters of each. */
  fields: 100,
  fieldLength: 500,
  /** Archives and compressed files, one inside another. */
  archiveDepth: 5,
  /** Unpacked bytes for each packed one. Text has about 4, and annotated XML about 20. */
  expansion: 500,
  /** A small file may unpack to this much, whatever its size. */
  freeExpansionBytes: 16 * MEGABYTE,
  /** A zip archive that is piped in or lies in another archive, and so must be held in memory. */
  heldZipBytes: 512 * MEGABYTE,
  /** What the `zstd` program itself allows by default. */
  zstdWindowBytes: 128 * MEGABYTE,
  /** A list or table, unpacked. */
  tableBytes: 256 * MEGABYTE,
  /** As in Excel. */
  tableRows: 2 ** 20,
  tableCells: 20_000_000,
} as const;

export const inMegabytes = (bytes: number): string => `${Math.round(bytes / MEGABYTE)} MB`;
