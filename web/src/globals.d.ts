type Bytes = Uint8Array<ArrayBuffer>;

/** A gzipped file of the site. Its size is that of the download. */
interface Download {
  url: string;
  size: number;
}

/** Filled in by tools/release. */
declare const SITE: {
  /** Go's own support for its WebAssembly. */
  support: string;
  program: Download;
  base: Download;
  /** In the order in which they are needed. */
  sounds: Download[];
  /** Docs/reference, as JSON of the texts by their path. */
  reference: Download;
};
