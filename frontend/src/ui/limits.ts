/** The server's limit on a note, a comment or a reason. */
export const LONGEST_TEXT = 2000;
