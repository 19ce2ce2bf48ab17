/** One command of a shell line, without its quotes. Variables and substitutions stay as they were written. */
export interface SimpleCommand {
  words: string[];
  /** The files that its output is sent to. */
  outputs: string[];
  /** The subshells that it runs in, from the outside in, each as the place of its bracket. */
  subshells: number[];
}

const TOKEN =
  /#.*|[&\d]?>>?[|&]?|\d?<+&?-?|[;&|()\n]|\$\(|(?:[^\s;&|()<>"'\\$]|\$(?!\()|\\.|'[^']*'|"(?:[^"\\]|\\[\s\S])*")+/g;
const MOST_SUBSHELLS = 16;
const QUOTED = /\\(.)|'([^']*)'|"((?:[^"\\]|\\[\s\S])*)"/g;
const HERE_DOCUMENT = /(?<!<)<<-? *\\?(['"]?)(\w+)\1/;

/** Splits a shell line far enough to tell which programs it starts, and with what. Nothing is expanded or run. */
export function splitCommands(line: string): SimpleCommand[] {
  let current: SimpleCommand = { words: [], outputs: [], subshells: [] };
  const commands = [current];
  let redirection: string | undefined;
  for (const { 0: token, index } of withoutHereDocuments(line).replaceAll('\\\n', ' ').matchAll(TOKEN)) {
    if (token.startsWith('#')) continue;
    if (/^[&\d]?[<>]/.test(token)) redirection = token;
    else if (/^(?:[;&|()\n]|\$\()$/.test(token)) {
      // What a substitution yields is unknown, like the value of a variable.
      if (token === '$(') current.words.push('$');
      const outer = token === ')' ? current.subshells.slice(0, -1) : current.subshells;
      current = {
        words: [],
        outputs: [],
        subshells: token.endsWith('(') ? [...outer.slice(-MOST_SUBSHELLS), index] : outer,
      };
      commands.push(current);
      redirection = undefined;
    } else {
      if (!redirection) current.words.push(unquote(token));
      else if (/>\|?$/.test(redirection)) current.outputs.push(unquote(token));
      redirection = undefined;
    }
  }
  return commands.filter(({ words, outputs }) => words.length + outputs.length > 0);
}

export function quoteForShell(word: string): string {
  return /^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

function withoutHereDocuments(line: string): string {
  let end: string | undefined;
  return line
    .split('\n')
    .filter((each) => {
      const isBody = end !== undefined;
      if (!isBody) end = HERE_DOCUMENT.exec(each)?.[2];
      else if (each.trim() === end) end = undefined;
      return !isBody;
    })
    .join('\n');
}

function unquote(token: string): string {
  return token.replace(QUOTED, (_, escaped, single, double) => escaped ?? single ?? double.replace(/\\(["\\])/g, '$1'));
}
