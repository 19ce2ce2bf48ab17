/** Written by the build: the bytes of the risk lexicon in base64. */
declare module '*/dist/reader/risk-lexicon.json' {
  const base64: string;
  export default base64;
}
