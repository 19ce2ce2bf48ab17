/** One command of a shell line, without its quotes. Variables and substitutions stay as they were written. */
export interface SimpleCommand {
  words: string[];
  /** The files that its output is sent to. */
  outputs: string[];
  /** The subshells that it runs in, outermost first. Each is identified by the position of its opening bracket. */
  subshells: number[];
}

const TOKEN =
  /#.*|[&\d]?>>?[|&]?|\d?<+&?-?|[;&|()\n]|\$\(|(?:[^\s;&|()<>"'\\$]|\$(?!\()|\\.|'[^']*'|"(?:[^"\\]|\\[\s\S])*")+/g;
const MOST_SUBSHELLS = 16;
const QUOTED = /\\(.)|'([^']*)'|"((?:[^"\\]|\\[\s\S])*)"/g;
const WRAPPER =
  /^(?:\w+=.*|[!{}]|if|then|elif|else|while|until|do|env|time|nice|nohup|sudo|command|exec|xargs|timeout|rtk)$/s;
const WRAPPER_OPTION = /^(?:-|[\d.]+[smh]?$)/;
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

/** Removes the keywords, variables and programs that only start a command: `CI=1 timeout 60 npm test` is `npm test`. */
export function withoutWrappers(words: string[]): string[] {
  const start = words.findIndex((word) => !WRAPPER.test(word) && !WRAPPER_OPTION.test(word));
  return start < 0 ? [] : words.slice(start);
}

/** The arguments that are not options. */
export function operandsOf(args: string[]): string[] {
  return args.filter((arg) => arg !== '' && !arg.startsWith('-'));
}

/** The files that `rm`, `unlink` or `git rm` deletes. `undefined` for any other command. */
export function filesRemovedBy([program = '', ...args]: string[]): string[] | undefined {
  if (/(?:^|\/)(?:rm|unlink)$/.test(program)) return operandsOf(args);
  const isGitRemove = program === 'git' && args[0] === 'rm' && !args.includes('--cached');
  return isGitRemove ? operandsOf(args.slice(1)) : undefined;
}

/** The files that `sed -i` or `perl -i` rewrites. `undefined` for any other command. */
export function filesRewrittenBy([program = '', ...args]: string[]): string[] | undefined {
  const isInPlace = args.some((arg) => /^-[a-zE\d]*i|^--in-place/.test(arg));
  if (!/(?:^|\/)(?:g?sed|perl)$/.test(program) || !isInPlace) return undefined;
  // The script follows each -e, or else it is the first operand.
  const rest = args.filter((_, index) => !/^(?:-[a-zA-Z\d]*e|--expression)$/.test(args[index - 1] ?? ''));
  return operandsOf(rest).slice(rest.length < args.length ? 0 : 1);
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
