import { UserError } from '../shared/errors';

/** A fault in a pattern list. `cause` is a clause, or several sentences, without the last full stop. */
export class ListError extends UserError {
  constructor(name: string, line: number, cause: string) {
    super(`${name}, line ${line}: ${cause}.`);
  }
}
