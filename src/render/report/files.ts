/** Every file of a report has this near its start. A file without it is never replaced. */
export const SIGNATURE = 'Written by stopscore report';

export const PAGE_NAME = 'index.html';

export interface ReportFile {
  name: string;
  content: string | Buffer;
  /** It holds conversation text. */
  isPrivate?: boolean;
}
