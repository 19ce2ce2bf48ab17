/** The colours of the charts and of the page. Blue against orange stays distinct with the common colour blindnesses. */
export const LIGHT = {
  page: '#f6f6f3',
  card: '#ffffff',
  text: '#1b1f27',
  faint: '#5f6774',
  line: '#e4e5e3',
  needless: '#cf4a12',
  needlessSoft: '#f5ac72',
  hook: '#2463d6',
  rest: '#aab2bf',
  restSoft: '#e2e5ea',
  good: '#0f7a55',
  bad: '#c62f45',
  warning: '#946200',
};

export type Theme = typeof LIGHT;

export const DARK: Theme = {
  page: '#101318',
  card: '#191d25',
  text: '#e9ebef',
  faint: '#9aa3b2',
  line: '#2a303b',
  needless: '#ff8446',
  needlessSoft: '#a8613a',
  hook: '#6ba1ff',
  rest: '#5c6677',
  restSoft: '#323946',
  good: '#4cc79a',
  bad: '#ff7a8a',
  warning: '#e8b84a',
};

export const FONT_FAMILY = 'Figtree';
/** The PNG canvas keeps one weight for each name. A browser knows no such name, and goes on to the family's bold. */
export const BOLD_FONT_NAME = 'FigtreeBold';
export const BOLD_FONT_FAMILY = `${BOLD_FONT_NAME}, ${FONT_FAMILY}`;
