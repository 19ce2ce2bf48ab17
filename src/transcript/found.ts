export type { Found, FoundPrompt, FoundStop } from './read-transcript';
