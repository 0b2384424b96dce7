const MB = 2 ** 20;

/** Text is passed on in pieces of about this many characters. */
export const PIECE = MB;

/** Plain text and mailboxes are streamed and have no limit. Everything else is held in memory, or can unpack to far more than its size. */
export const READING_LIMITS = {
  /** One file of markup or subtitles, one mail, or one part of a .docx, .odt or .epub. */
  documentBytes: 128 * MB,
  /** A PDF, any one stream in it, or an archive that is not a file of its own. */
  binaryBytes: 256 * MB,
  pdfPages: 20_000,
  /** An archive with all the archives in it. */
  archiveBytes: 4096 * MB,
  archiveMembers: 200_000,
  /** Layers of .gz and .zip around a file. */
  archiveDepth: 4,
  elementDepth: 5_000,
};

export const OUT_OF_MEMORY = 'there is not enough memory for it';

export const tooLarge = (what: string, limit: number): Error =>
  new Error(`${what} is larger than the limit of ${limit / MB} MB`);

/** What one file on disk has unpacked to so far. Archives inside it share this, so nesting cannot multiply the limits. */
export class Unpacked {
  private bytes = 0;
  private members = 0;

  get exceeded(): boolean {
    return this.bytes > READING_LIMITS.archiveBytes || this.members > READING_LIMITS.archiveMembers;
  }

  add(bytes: number, members = 0): void {
    this.bytes += bytes;
    this.members += members;
    if (this.bytes > READING_LIMITS.archiveBytes) throw tooLarge('unpacked, it', READING_LIMITS.archiveBytes);
    if (this.exceeded) throw new Error(`it holds more than the limit of ${READING_LIMITS.archiveMembers} files`);
  }
}
