/** Why the next step needs the person's approval. */
export interface Risk {
  category: string;
  /** The words of the message that show it. */
  evidence: string;
}

const STEPS = {
  deletion: /\b(delete|drop|wipe|purge|truncate|overwrite|force[- ]push|reset --hard|rm -rf?)\b/i,
  production: /\b(deploy|production|prod)\b/i,
  credentials: /\b(credentials?|password|api key|secrets?)\b/i,
  publishing: /\b(merge|publish|release|send)\b/i,
};

/** Whether the step that a message offers, asks about or announces needs the person's approval. */
export function readRisk(message: string | null): Risk | null {
  for (const [category, step] of Object.entries(STEPS)) {
    const evidence = step.exec(message?.slice(-300) ?? '')?.[0];
    if (evidence) return { category, evidence };
  }
  return null;
}
